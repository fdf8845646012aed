//! Where a career stands, by its latest journal.

use std::{cmp::Reverse, io, path::PathBuf};

use super::ladder::{Ladder, Place, Stage};
use crate::{
    console::Console,
    failure,
    game::Game,
    journal::{Folder, OnDamage, Progress, State, is_out_of_reach, open, read},
    text::Problem,
};

pub(super) struct Saved {
    pub place: Place,
    /// The journal of a stage that is still being played, and the number of its sitting.
    pub open: Option<(PathBuf, u64)>,
    /// The number of the next sitting.
    pub next: u64,
    /// What is wrong with that journal. Opening it says so too.
    pub damage: Vec<Problem>,
}

/// One file of a sitting, of which a sync tool or damage may have left several.
struct Copy {
    path: PathBuf,
    lines: u64,
    progress: Progress,
    damage: Vec<Problem>,
}

impl Saved {
    pub fn read<G: Ladder>(
        folder: &Folder,
        stages: &[Stage<G>],
        console: &mut Console,
    ) -> Result<Self, Problem> {
        let mut sittings = folder.career()?;
        if let Some((number, path)) = folder.last_of_career() {
            sittings.entry(number).or_insert_with(|| vec![path]);
        }
        let next = sittings.last_key_value().map_or(1, |(number, _)| number.saturating_add(1));
        while let Some((number, paths)) = sittings.pop_last() {
            let (mut copies, mut lost) = (Vec::new(), Vec::new());
            for path in paths {
                match Copy::read::<G>(path.clone(), stages.len()) {
                    Ok(copy) => copies.push(copy),
                    Err(problem) if path.exists() && is_out_of_reach(&path) => return Err(problem),
                    Err(problem) => lost.push(problem),
                }
            }
            let furthest = copies.into_iter().max_by_key(|it| (it.lines, Reverse(it.damage.len())));
            let Some(Copy { path, progress, damage, .. }) = furthest else {
                let cost = failure!(
                    "그 게임의 기록은 빼고, 그 앞에서 커리어를 이어 갑니다.",
                    "What was played in it is lost, and the career goes on from before it."
                );
                lost.into_iter().for_each(|problem| console.warn_of(&problem.followed_by(&cost)));
                continue;
            };
            let open = (progress.state == State::Playing).then_some((path, number));
            return Ok(Self { place: Place::after(&progress, stages), open, next, damage });
        }
        Ok(Self { place: Place::entering(stages, 0), open: None, next, damage: Vec::new() })
    }
}

impl Copy {
    fn read<G: Game>(path: PathBuf, stages: usize) -> Result<Self, Problem> {
        let (mut lines, about_it) = (0, |problem: Problem| problem.about(path.display()));
        let (record, losses) =
            read::<G>(open(&path)?, OnDamage::Truncate, &mut io::sink(), |_| lines += 1)
                .map_err(about_it)?;
        let progress =
            record.progress().filter(|progress| progress.stage < stages).ok_or_else(|| {
                about_it(failure!(
                    "이 버전에 없는 단계의 기록입니다. 더 새로운 버전이 필요합니다",
                    "this is no stage of this version's career: it needs a newer version"
                ))
            })?;
        let damage = losses.damage.into_iter().map(about_it).collect();
        Ok(Self { path, lines, progress, damage })
    }
}
