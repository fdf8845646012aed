//! The file of a network's weights.
//!
//! A line has a group, the number of one of its features, and that feature's embedding in
//! hundredths. An embedding of zeros has no line.

use super::{
    features::{FEATURES, GROUPS},
    vector::Vector,
};

/// An embedding for each feature, if the text is laid out as [`write()`] does it.
pub fn read(text: &str) -> Option<Vec<Vector>> {
    let mut weights = vec![Vector::ZERO; FEATURES];
    for line in text.lines() {
        let mut words = line.split(' ');
        let name = words.next();
        let &(group, _, size) = GROUPS.iter().find(|group| name == Some(group.1))?;
        let feature =
            group.at(words.next()?.parse::<usize>().ok().filter(|&number| number < size)?);
        for weight in &mut weights[feature.index()].0 {
            *weight = words.next()?.parse().ok()?;
        }
        if words.next().is_some() {
            return None;
        }
    }
    Some(weights)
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
        assert!(write(&read(text).unwrap()).lines().eq(text.lines()));
    }
}
