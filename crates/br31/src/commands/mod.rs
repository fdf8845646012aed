//! A file for each subcommand, and the flags that they share.

pub mod arena;
pub mod play;
pub mod solve;

use parlor::within;

use crate::rules::{Count, MAXIMA, TARGETS, Variant};

#[derive(clap::Args)]
pub struct VariantFlags {
    /// The losing number, 2 to 1,000,000
    ///
    /// 부르면 지는 숫자, 2~1,000,000
    #[arg(long, value_name = "N", default_value_t = Variant::default().target, value_parser = within(TARGETS))]
    target: u32,
    /// The most numbers in a turn, 2 to 100
    ///
    /// 한 번에 부를 수 있는 개수, 2~100
    #[arg(long, value_name = "N", default_value_t = Variant::default().max.0, value_parser = within(MAXIMA))]
    max: u8,
    /// Nobody may use the count that the previous player just used
    ///
    /// 앞사람이 방금 부른 개수는 부를 수 없습니다
    #[arg(long)]
    no_repeat: bool,
}

impl VariantFlags {
    fn variant(&self) -> Variant {
        Variant { target: self.target, max: Count(self.max), no_repeat: self.no_repeat }
    }
}
