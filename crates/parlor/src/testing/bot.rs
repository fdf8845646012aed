//! Programs in a person's seat, at a real game.

use super::{Finished, Program};

/// Has `examples/bot.py` play a sitting and an arena, in which it must beat `random`.
pub fn check_example_bot(program: &Program) {
    let script = program.home().join("bot.py");
    std::fs::write(&script, include_str!("../../examples/bot.py")).expect("it is written");
    let python = if cfg!(windows) { "python" } else { "python3" };
    let bot = format!("{python} \"{}\"", script.display());
    let run = |arguments: &str| Finished::of(program.command(arguments).args(["--bot", &bot]), b"");
    let lines = run("--seats easy,bot --rounds 3 --seed 1 --json").json_lines();
    assert_eq!(lines.iter().filter(|line| line["type"] == "result").count(), 3);
    let arena = |threads| {
        run(&format!("arena --seats bot,random --games 200 --seed 1 --json --threads {threads}"))
            .json()
    };
    let (one, two) = (arena(1), arena(2));
    assert_eq!(one["mean"], two["mean"]);
    assert!(one["mean"][0].as_f64() > Some(0.0), "{one}");
}

/// Checks that `auto` finishes a round as practice, and is refused in a career.
pub fn check_auto(program: &Program) {
    let transcript =
        program.run("--seats human,easy --seed 1 --rounds 2 --lang ko", "auto\n자동\n").success();
    assert!(transcript.contains(": auto") && transcript.contains(": 자동"), "{transcript}");
    assert_eq!(program.run("stats --json", "").json()["practice_rounds"], 2);
    let career = program.run("career --lang en", "auto\n".repeat(3)).success();
    assert!(career.contains("does not work here"));
}
