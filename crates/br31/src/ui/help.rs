//! The rules in a screen.

use parlor::{
    Ink, Manual, Style,
    text::{Particle, grouped},
    tr,
};

use super::table::title;
use crate::rules::{Br31, Options, Variant};

impl Manual for Br31 {
    fn rules(options: Option<&Options>, style: Style) -> String {
        let Variant { target, max, no_repeat } = options.map(|it| it.variant).unwrap_or_default();
        let title = style.paint(Ink::Bold, title(style));
        let losing = style.pick(Particle::Object.after(target), grouped(target));
        let flag = if no_repeat { "" } else { "--no-repeat: " };
        tr!(
            style,
            "{title}\n\n\
             1부터 차례로 숫자를 이어 부릅니다. 한 번에 1개에서 {max}개까지 부를 수 있습니다.\n\
             {losing} 부르는 사람이 집니다.\n\n\
             부를 개수(2)나 숫자 자체(4 5, 4,5, 4-5)를 입력하세요.\n\
             {flag}앞사람이 방금 부른 개수는 부를 수 없습니다.",
            "{title}\n\n\
             Players take turns counting on from 1, saying 1 to {max} numbers at a time.\n\
             Whoever says {losing} loses.\n\n\
             Type how many you say (2), or the numbers themselves (4 5, 4,5 or 4-5).\n\
             {flag}You may not use the count that the previous player just used."
        )
    }
}
