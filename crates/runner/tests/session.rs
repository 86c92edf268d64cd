//! Key scripts, profiles and pictures, on programs whose timing can be counted by hand.

mod common;

use std::convert::Infallible;
use std::time::Duration;

use green64_asm::Options;
use green64_c64::{Machine, Model, Stop};
use green64_runner::picture::Gif;
use green64_runner::{Executed, Observer, Origins, Profile, ProfileText, Program, Script, Session};

const FRAME: u64 = 19_656;
const ECHO: &str = " *=$c000|next jsr $ffe4| beq next| jsr $ffd2| jmp next";

fn start(source: &str) -> (Program, Session) {
    let program = common::program(source, &Options::default());
    let mut machine = Machine::new(Model::Pal);
    machine.start(program.prg(), None).unwrap();
    (program, Session::new(machine))
}

fn script(text: &str) -> Script {
    text.parse().unwrap()
}

struct Watcher<'p> {
    origins: Origins<'p>,
    profile: Profile,
    steps: Vec<Executed>,
}

impl<'p> Watcher<'p> {
    fn new(session: &Session, program: &'p Program) -> Self {
        let (origins, profile, steps) = (session.origins(program), Profile::default(), Vec::new());
        Self {
            origins,
            profile,
            steps,
        }
    }
}

impl Observer for Watcher<'_> {
    type Error = Infallible;

    fn wants_steps(&self) -> bool {
        true
    }

    fn step(&mut self, executed: &Executed, machine: &Machine) -> Result<(), Infallible> {
        let executed = self.origins.follow(executed, machine);
        self.profile.record(&executed, machine, &self.origins);
        self.steps.push(executed);
        Ok(())
    }
}

/// The report on a run, with single spaces, and the machine after it.
fn profile(source: &str, cycles: u64) -> (String, Machine) {
    let (program, mut session) = start(source);
    let mut watcher = Watcher::new(&session, &program);
    let ends = Vec::from_iter(program.address("done"));
    let Ok(_) = session.run_observed(cycles, &ends, &mut watcher);
    let report = ProfileText::new(&watcher.profile, &program).to_string();
    let close_up = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    (
        Vec::from_iter(report.lines().map(close_up)).join("\n") + "\n",
        session.machine().clone(),
    )
}

#[track_caller]
fn assert_has(report: &str, rows: &[&str]) {
    for row in rows {
        assert!(
            report.contains(&format!("{row}\n")),
            "no `{row}` in\n{report}"
        );
    }
}

#[test]
fn a_script_types_what_it_says() {
    let (_, mut session) = start(ECHO);
    let keys = "A, b*2 'Hi, 1!' # no\r shift+2 * : + comma RETURN wait:3";
    assert_eq!(session.type_keys(&script(keys)), Stop::Limit);
    assert_eq!(
        session.machine_mut().take_output().text,
        "ABBHI, 1!\"*:+,\n"
    );
}

#[test]
fn a_script_is_timed_in_frames() {
    let (_, mut session) = start(" *=$c000| sei| lda #$ff| sta $dc00|loop jmp loop");
    let keys = script("wait:2 pace:1 joy.up+joy.fire:2 joy1.left");
    assert_eq!(keys.cycles(session.machine()), 7 * FRAME);
    session.play(&keys);
    session.run(FRAME / 2, &[]);
    let ports = [(); 8].map(|()| {
        let seen = [0xdc00, 0xdc01].map(|port| !session.machine().peek(port));
        session.run(FRAME, &[]);
        seen
    });
    assert_eq!(ports.map(|seen| seen[0]), [0, 0, 0, 0x11, 0x11, 0, 0, 0]);
    assert_eq!(ports.map(|seen| seen[1]), [0, 0, 0, 0, 0, 0, 0x04, 0]);
}

#[test]
fn restore_causes_one_nmi_for_each_press() {
    let (_, mut session) = start(
        " *=$c000| lda #<nmi| sta $318| lda #>nmi| sta $319| ldy #0|loop jmp loop|nmi iny| rti",
    );
    assert_eq!(session.type_keys(&script("restore*3")), Stop::Limit);
    assert_eq!(session.machine().registers().y, 3);
}

#[test]
fn a_bad_script_names_the_word() {
    for (text, cause) in [
        ("a hello", "`hello` in the key script: no such key"),
        ("wait", "say how many frames"),
        ("wait:x", "needs a number"),
        ("a*0", "needs a number"),
        ("a*999999", "at most 100000 presses"),
        ("joy.jump", "up, down, left, right and fire"),
        ("'open", "not closed"),
        ("'é'", "no key types 'é'"),
    ] {
        let message = text.parse::<Script>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn watching_changes_nothing_and_a_replay_ends_with_the_steps_that_ran() {
    let (program, mut fast) = start(ECHO);
    fast.play(&script("wait:100 'abcdef'"));
    let (mut slow, mut watcher) = (fast.clone(), Watcher::new(&fast, &program));
    let Ok(_) = slow.run_observed(2_450_000, &[], &mut watcher);
    fast.run(2_450_000, &[]);
    let last = watcher.steps[watcher.steps.len() - 8..].iter();
    let last = Vec::from_iter(last.map(|step| step.describe(&program))).join("\n");
    assert!(fast.inquest(&program, &[]).to_string().ends_with(&last));
    assert!(fast.machine().ram() == slow.machine().ram());
    assert_eq!(fast.machine_mut().take_output().text, "ABCD");
}

#[test]
fn the_listing_shows_hits_penalties_and_lines_never_run() {
    let (report, _) = profile(
        " *=$c0fb| ldx #3|loop lda $10fe,x| dex| bne loop| beq done| nop|done rts",
        1000,
    );
    assert_has(
        &report,
        &[
            "35 CPU cycles",
            "4 page-crossing penalties among them",
            "3 14 2 c0fd 3 loop lda $10fe,x",
            "3 10 2 c101 5 bne loop",
            "never c105 7 nop",
            "2 of 7 lines of code never ran",
        ],
    );
}

#[test]
fn a_macros_line_sums_its_copies() {
    let (report, _) = profile(" *=$c000|two .macro| nop| .endm| #two| #two|done rts", 100);
    assert_has(&report, &["2 4 c000 x2 3 nop"]);
}

#[test]
fn routines_are_charged_through_recursion_tail_calls_and_dropped_returns() {
    let (report, _) = profile(
        " *=$c000| jsr outer| jsr tail| ldx #2| jsr again| jsr quit|done rts\
         |outer jsr inner| rts|inner nop| rts|tail jmp inner\
         |again dex| beq out| jsr again|out rts|quit jsr drop| nop|drop pla| pla| rts",
        1000,
    );
    assert_has(
        &report,
        &[
            " 12 20 1 20.0 20 20 0 outer",
            " 8 8 1 8.0 8 8 0 inner",
            " 11 11 1 11.0 11 11 0 tail",
            " 27 27 2 13.5 27 27 0 again",
            " 6 20 1 20.0 20 20 0 quit",
            " 26 104 1 104.0 104 104 0 (top level)",
        ],
    );
}

#[test]
fn interrupts_and_bad_lines_add_up_to_the_machines_own_counts() {
    let (report, machine) = profile(
        " *=$c000| sei| lda #$35| sta 1| lda #<irq| sta $fffe| lda #>irq| sta $ffff| cli\
         |loop jsr work| jmp loop|work nop| rts|irq bit $dc0d| rti",
        10 * FRAME,
    );
    assert_has(
        &report,
        &[
            &format!("{} CPU cycles", machine.cpu_cycles()),
            &format!("{} elapsed cycles", machine.elapsed_cycles()),
            "11 interrupts",
            " 187 187 11 17.0 17 34 5 irq (interrupt)",
        ],
    );
    assert!((report.lines()).any(|row| row.contains(" 8.0 8 ") && row.ends_with(" work")));
    assert!(machine.elapsed_cycles() - machine.cpu_cycles() > 10_000);
}

#[test]
fn a_gif_replays_its_frames_and_keeps_time() {
    let mut machine = Machine::new(Model::Pal);
    let frames = [0, 0, 1, 500, 999].map(|cell| {
        machine.poke(0x0400 + cell, 0xa0);
        machine.still_frame()
    });
    let duration = Duration::from_micros(33_333);
    let mut gif = Gif::new(&frames[0], duration);
    frames[1..]
        .iter()
        .for_each(|frame| gif.add(frame, duration));
    let file = gif.finish();

    let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    let mut canvas = vec![0; frames[0].pixels().len()];
    for (frame, delay) in frames[1..].iter().zip([7, 3, 3, 4]) {
        let part = decoder.read_next_frame().unwrap().unwrap();
        for (row, y) in part
            .buffer
            .chunks(part.width.into())
            .zip(usize::from(part.top)..)
        {
            canvas[y * frame.width() + usize::from(part.left)..][..row.len()].copy_from_slice(row);
        }
        assert!(canvas == frame.pixels());
        assert_eq!(part.delay, delay);
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
}

#[test]
fn random_programs_can_be_profiled_and_traced() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..100 {
        let (program, mut session) = start(" *=$c000| jmp $1000");
        // Most opcodes that end in 2 would jam within a few instructions.
        let noise = (0..0x9000)
            .map(|_| random.u8(1..))
            .map(|byte| byte | u8::from(byte & 15 == 2));
        session
            .machine_mut()
            .write_ram(0x1000, &Vec::from_iter(noise));
        let mut watcher = Watcher::new(&session, &program);
        let Ok(stop) = session.run_observed(20_000, &[], &mut watcher);
        // The KERNAL's way from a `brk` to its handler is left out.
        let is_shown = |step: &&Executed| !step.in_rom || !matches!(stop, Stop::Brk { .. });
        let last = watcher.steps.iter().rfind(is_shown).unwrap();
        let inquest = session.inquest(&program, &[]).to_string();
        assert!(inquest.ends_with(&last.describe(&program)), "{inquest}");
        let report = ProfileText::new(&watcher.profile, &program).to_string();
        assert!(report.contains(&format!(" {}  CPU cycles", session.machine().cpu_cycles())));
    }
}
