//! The fair deal: everyone commits to random bits, and all chance follows from a hash of them all.

use std::fmt;

use chacha20::{
    ChaCha20, ChaCha20Rng,
    cipher::{KeyIvInit, StreamCipher},
};
use data_encoding::HEXLOWER;
use rand::{Rng as _, SeedableRng};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};
use sha2::{Digest, Sha256};

use crate::game::{Purpose, Rng};

/// Where secrets come from. A program seeds it from the system, and a test from its seed.
pub(crate) type Entropy = ChaCha20Rng;

/// Every sealed move has a multiple of this length, so that its length says nothing.
const SEALED_BYTES: usize = 96;

/// Random bytes, which JSON has in hexadecimal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Secret<const BYTES: usize = 32>(pub [u8; BYTES]);

impl<const BYTES: usize> Secret<BYTES> {
    pub fn draw(entropy: &mut Entropy) -> Self {
        let mut bytes = [0; BYTES];
        entropy.fill_bytes(&mut bytes);
        Self(bytes)
    }

    /// What binds its owner to it, and gives nothing of it away.
    pub fn commitment(&self) -> Commitment {
        Commitment(Secret(hash("commitment", [&self.0[..]])))
    }
}

/// One person's share of a deal.
pub(crate) type Bits = Secret;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Commitment(Secret);

/// What everyone is bound to for one deal.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deal {
    /// From 1. A void round is dealt again under its number.
    pub round: u64,
    /// By seat. A computer has none, and nor has a guest who was not there.
    pub commitments: Vec<Option<Commitment>>,
}

/// Names a deal in few bytes.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealId(Secret<8>);

impl Deal {
    pub fn of(round: u64, bits: &[Option<Bits>]) -> Self {
        let commitments = bits.iter().map(|bits| bits.as_ref().map(Bits::commitment)).collect();
        Self { round, commitments }
    }

    pub fn id(&self) -> DealId {
        let all = self.commitments.iter().flatten().map(|Commitment(secret)| &secret.0[..]);
        DealId(Secret(short_hash("deal", all)))
    }
}

/// The hash of all the bits of a deal. Whoever lacks any of them knows nothing of it.
#[derive(Clone, Copy)]
pub(crate) struct DealKey([u8; 32]);

impl DealKey {
    pub fn of(bits: &[Option<Bits>]) -> Self {
        Self(hash("key", bits.iter().flatten().map(|bits| &bits.0[..])))
    }

    /// The generator for the `nth` use of a purpose. The hash fills all of its state.
    pub fn rng(&self, purpose: Purpose, nth: u64) -> Rng {
        Rng::from_seed(hash("generator", [&self.0[..], &[purpose as u8], &nth.to_le_bytes()]))
    }

    /// The `nth` move of the round, encrypted.
    pub fn seal(&self, nth: usize, mv: &impl Serialize) -> serde_json::Result<String> {
        let mut bytes = serde_json::to_vec(mv)?;
        bytes.resize(bytes.len().next_multiple_of(SEALED_BYTES), b' ');
        self.cipher(nth).apply_keystream(&mut bytes);
        Ok(HEXLOWER.encode(&bytes))
    }

    pub fn unseal<M: DeserializeOwned>(&self, nth: usize, sealed: &str) -> Option<M> {
        let mut bytes = HEXLOWER.decode(sealed.as_bytes()).ok()?;
        self.cipher(nth).apply_keystream(&mut bytes);
        serde_json::from_slice(&bytes).ok()
    }

    fn cipher(&self, nth: usize) -> ChaCha20 {
        let mut nonce = [0; 12];
        nonce[..8].copy_from_slice(&(nth as u64).to_le_bytes());
        ChaCha20::new(&hash("moves", [&self.0[..]]).into(), &nonce.into())
    }
}

/// SHA-256, with a `label` so that no hash can stand for another.
fn hash<'a>(label: &str, parts: impl IntoIterator<Item = &'a [u8]>) -> [u8; 32] {
    let labelled = Sha256::new_with_prefix(format!("parlor {label}:"));
    parts.into_iter().fold(labelled, Sha256::chain_update).finalize().into()
}

pub(super) fn short_hash<'a, const BYTES: usize>(
    label: &str,
    parts: impl IntoIterator<Item = &'a [u8]>,
) -> [u8; BYTES] {
    let whole = hash(label, parts);
    std::array::from_fn(|at| whole[at])
}

impl<const BYTES: usize> fmt::Display for Secret<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEXLOWER.encode(&self.0))
    }
}

impl<const BYTES: usize> Serialize for Secret<BYTES> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, const BYTES: usize> Deserialize<'de> for Secret<BYTES> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = HEXLOWER.decode(String::deserialize(deserializer)?.as_bytes());
        let bytes = bytes.ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or_else(|| D::Error::custom("not hexadecimal of the right length"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bit_of_everyone_changes_the_deal() {
        let bits = [Some(Secret([1; 32])), None, Some(Secret([2; 32]))];
        let first = |bits: &[Option<Bits>]| DealKey::of(bits).rng(Purpose::Chance, 0).next_u64();
        for (seat, bit) in [0, 2].into_iter().flat_map(|seat| (0..256).map(move |bit| (seat, bit)))
        {
            let mut other = bits;
            other[seat].as_mut().unwrap().0[bit / 8] ^= 1 << (bit % 8);
            assert_ne!(first(&other), first(&bits));
        }
    }

    #[test]
    fn a_sealed_move_has_one_length_and_opens_only_in_its_place() {
        let [key, other] = [1, 2].map(|byte| DealKey::of(&[Some(Secret([byte; 32]))]));
        let [short, long] = ["go", "show 10열"].map(|word| key.seal(3, &word).unwrap());
        assert_eq!(short.len(), long.len());
        assert_eq!(key.unseal(3, &short), Some("go".to_owned()));
        assert_eq!([key.unseal::<String>(4, &short), other.unseal(3, &short)], [None, None]);
    }
}
