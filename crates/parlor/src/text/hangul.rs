//! Hangul taken apart: for particles, for romanising, and for the keys that typed it.

/// A syllable as the indices of its three sounds, in Unicode's order.
#[derive(Clone, Copy)]
pub(super) struct Syllable {
    initial: usize,
    vowel: usize,
    last: usize,
}

// The keys of the two-set (두벌식) keyboard, without Shift.
const INITIAL_KEYS: &str = "r r s e e f a q q t t d w w c z x v g";
const VOWEL_KEYS: &str = "k o i o j p u p h hk ho hl y n nj np nl b m ml l";
const FINAL_KEYS: &str = " r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g";
const LONE_CONSONANT_KEYS: &str =
    "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g";

// The Revised Romanization, a syllable at a time.
const INITIAL_SOUNDS: &str = "g kk n d tt r m b pp s ss  j jj ch k t p h";
const VOWEL_SOUNDS: &str = "a ae ya yae eo e yeo ye o wa wae oe yo u wo we wi yu eu ui i";
const FINAL_SOUNDS: &str = " k k k n n n t l k m l l l p l m p p t t ng t t k t p t";

fn nth(table: &'static str, index: usize) -> &'static str {
    table.split(' ').nth(index).unwrap_or_default()
}

impl Syllable {
    pub(super) fn of(letter: char) -> Option<Self> {
        let index = ('가'..='힣').contains(&letter).then(|| letter as usize - '가' as usize)?;
        Some(Self { initial: index / (21 * 28), vowel: index / 28 % 21, last: index % 28 })
    }

    pub(super) fn ends_in_consonant(self) -> bool {
        self.last != 0
    }

    pub(super) fn romanised(self) -> String {
        self.spell(INITIAL_SOUNDS, VOWEL_SOUNDS, FINAL_SOUNDS)
    }

    fn spell(self, initials: &'static str, vowels: &'static str, finals: &'static str) -> String {
        [nth(initials, self.initial), nth(vowels, self.vowel), nth(finals, self.last)].concat()
    }
}

/// What `text` would have been with the Korean keyboard off.
pub(crate) fn keystrokes(text: &str) -> String {
    let mut keys = String::with_capacity(text.len());
    for letter in text.chars() {
        let after = |first: char| letter as usize - first as usize;
        match (letter, Syllable::of(letter)) {
            (_, Some(syllable)) => keys += &syllable.spell(INITIAL_KEYS, VOWEL_KEYS, FINAL_KEYS),
            ('ㄱ'..='ㅎ', _) => keys += nth(LONE_CONSONANT_KEYS, after('ㄱ')),
            ('ㅏ'..='ㅣ', _) => keys += nth(VOWEL_KEYS, after('ㅏ')),
            ('\u{1100}'..='\u{1112}', _) => keys += nth(INITIAL_KEYS, after('\u{1100}')),
            ('\u{1161}'..='\u{1175}', _) => keys += nth(VOWEL_KEYS, after('\u{1161}')),
            _ => keys.push(letter),
        }
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_turns_back_into_its_keys() {
        assert_eq!(
            keystrokes("ㅊ ㅛ ㅂ ㅗㅑㅅ ㄴㅅ묘 벼ㅑㅅ ㅈㅁㄴㅇ"),
            "c y q hit stay quit wasd"
        );
        assert_eq!(keystrokes("ㅎ 왜 닭 ㅣ 7"), "g dho ekfr l 7");
    }

    #[test]
    fn syllables_are_romanised() {
        let roman = |word: &str| -> String {
            word.chars().filter_map(Syllable::of).map(Syllable::romanised).collect()
        };
        assert_eq!(
            ["민수", "뻑", "광", "열", "힣"].map(roman),
            ["minsu", "ppeok", "gwang", "yeol", "hit"]
        );
    }
}
