//! Readers for the values of flags.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use cards::{CardError, Deck, Pattern};

use crate::{
    text::{Answer, Problem, grouped, tidy},
    usage,
};

/// A reader for a flag's whole number, which must lie in `range`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Problem> + Clone
where
    T: TryFrom<u64> + PartialOrd + Display + Clone,
{
    move |text| {
        let number = Answer::new(text).number().and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (grouped(range.start()), grouped(range.end()));
            usage!(
                "{least}~{most} 사이의 정수여야 합니다",
                "it must be a whole number from {least} to {most}"
            )
        })
    }
}

/// A reader for a flag's decimal number, which must lie in `range`.
pub fn decimal_within(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, Problem> + Clone {
    move |text| {
        Answer::new(text).parse().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            usage!(
                "{least}~{most} 사이의 수여야 합니다",
                "it must be a number from {least} to {most}"
            )
        })
    }
}

/// Reads cards, of which `pack` must hold as many as are named.
pub fn cards_from<C: FromStr<Err = CardError> + Pattern<C>>(
    pack: impl IntoIterator<Item = C>,
    text: &str,
) -> Result<Deck<C>, Problem> {
    let named = card_list(text)?;
    cards::pick(pack, &named)?;
    Ok(named)
}

/// A reader for an argument's cards, however they are typed.
pub fn card_list<C: FromStr<Err = CardError>>(text: &str) -> Result<Deck<C>, Problem> {
    Ok(tidy(text).parse()?)
}
