//! The rules in one screen.

use parlor::{Ink, Style};

use crate::rules::Preset;

const KOREAN: &str = "\
패를 한 장 내고 더미에서 한 장 뒤집습니다. 각각 바닥에 같은 달이 있으면 함께
먹습니다. 7점이 나면 스톱해서 받거나, 고를 불러 더 큰 점수에 도전합니다.

광   3장 3점 (비광이 끼면 2점), 4장 4점, 5장 15점
열끗 5장부터 한 장에 1점. 고도리(2, 4, 8월) 5점. 국진(9월)은 쌍피도 됨
띠   5장부터 한 장에 1점. 홍단(1, 2, 3), 초단(4, 5, 7), 청단(6, 9, 10) 각 3점
피   10장부터 한 장에 1점. 쌍피와 보너스 B2는 2장, B3은 3장으로 셈

피 뺏기  쪽(버린 패의 짝을 뒤집음), 따닥(한 달 넉 장), 싹쓸이(바닥을 비움),
         폭탄, 쌓인 석 장 먹기는 1장씩. 자뻑(자기 뻑 먹기)은 2장
뻑       먹으려는 달을 또 뒤집으면 석 장 모두 바닥에 남음. 세 번이면 7점 승리
흔들기   같은 달 석 장을 보여 주고 냄. 남은 한 장이 바닥에 있으면 폭탄
총통     같은 달 넉 장을 받으면 바로 10점 승리

받는 점수는 (점수 + 고 횟수)이고, 다음 하나마다 2배가 됩니다.
  3고부터의 고, 흔들기, 폭탄, 멍따(열끗 7장), 고박(진 쪽이 고를 불렀음),
  피박(피로 났고 진 쪽 피가 1~7장), 광박(광으로 났고 진 쪽에 광이 없음),
  나가리(아무도 못 난 앞 판, 최대 8배)";

const ENGLISH: &str = "\
Play a card, then turn one from the pile. Each takes a card of its month from
the floor. At 7 points, stop and be paid, or call go and play on for more.

Brights  three score 3 (2 with Dec's, the rain), four score 4, five 15
Animals  1 each from the fifth. Godori (birds of 2 4 8) 5. Sep's may be 2 junk
Ribbons  1 each from the fifth. Red (1 2 3), grass (4 5 7), blue (6 9 10) 3
Junk     1 each from the tenth. A double and bonus B2 count 2, B3 counts 3

Steal a junk   jjok (kiss: you turn your discard's match), ttadak (two pairs),
               sseul (sweep), a bomb, or taking a stack (2 for your own)
Ppeok (stack)  you turn a third of the pair you took: all stay. 3 ppeoks win 7
Shake, bomb    show three of a month; or with the fourth on the floor, take all
Chongtong      four of a month in a dealt hand win 10 at once

A win pays (score + goes), doubled for each: go from the third on, shake, bomb,
  meongtta (7 animals), gobak (the loser called go), pibak (junk scored, and
  the loser has 1 to 7), gwangbak (brights scored, and the loser has none), and
  nagari (a drawn round just before, up to 8 times in all).";

const KOREAN_ONLINE: &str = "\
보너스 패도 피 1장을 뺏고, 뻑이 나면 함께 묻힘.
  두 장 폭탄도 됨(2배는 없음).
  첫뻑 7점, 연뻑 14점, 삼연뻑 21점, 첫따닥 7점은 승패와 따로 받음";

const ENGLISH_ONLINE: &str = "\
a bonus card steals a junk, unless a ppeok buries it.
  Two cards can bomb, without doubling. On the side, ppeoks on the first three
  turns running earn 7, 14 and 21, and a ttadak on the first earns 7.";

/// The rules `in_play` at a table, or with no table both sets.
pub fn rules(in_play: Option<Preset>, style: Style) -> String {
    let mut text = style.paint(Ink::Bold, style.pick("맞고", "Matgo (two-player Go-Stop)"));
    if in_play.is_some() {
        text += style.pick(". Enter를 누르면 판으로 돌아갑니다.", ". Enter returns to the table.");
    }
    text += &format!("\n{}", style.pick(KOREAN, ENGLISH));
    if in_play != Some(Preset::Classic) {
        text += &format!("\n\n--rules online: {}", style.pick(KOREAN_ONLINE, ENGLISH_ONLINE));
    }
    text
}
