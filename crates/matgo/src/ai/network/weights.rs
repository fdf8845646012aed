//! The file of a network's weights.
//!
//! A line has a group, the number of one of its features, and that feature's embedding in
//! hundredths. An embedding of zeros has no line.

use super::{
    features::{FEATURES, GROUPS},
    vector::Vector,
};

/// An embedding for each feature, from a file that [`write()`] made.
pub fn read(text: &str) -> Vec<Vector> {
    let mut weights = vec![Vector::ZERO; FEATURES];
    for line in text.lines() {
        let mut words = line.split(' ');
        let name = words.next();
        let (group, ..) = GROUPS.iter().find(|group| name == Some(group.1)).expect("a group");
        let mut numbers = words.map(|word| word.parse::<i16>().expect("a number"));
        let feature = group.at(numbers.next().expect("a feature") as usize);
        let places = weights[feature.index()].0.iter_mut();
        places.zip(numbers).for_each(|(weight, number)| *weight = number);
    }
    weights
}

pub fn write(weights: &[Vector]) -> String {
    let mut text = String::new();
    for &(group, name, size) in GROUPS {
        for number in 0..size {
            let embedding = weights[group.at(number).index()];
            if embedding != Vector::ZERO {
                let lanes = embedding.0.map(|lane| lane.to_string()).join(" ");
                text += &format!("{name} {number} {lanes}\n");
            }
        }
    }
    text
}

#[test]
fn the_files_read_back() {
    for text in [include_str!("two_seats.txt"), include_str!("three_seats.txt")] {
        assert!(write(&read(text)).lines().eq(text.lines()));
    }
}
