//! The status row, and the split that shows it.

use green64_c64::{Model, Stop};
use green64_life_build::{Config, Engine, Plan, Speed};
use green64_life_model::{Edges, Rule, Size};

use super::user::{User, conway, empty, field_with, placed, soup};

/// The numbers in a row of text.
fn numbers(row: &str) -> Vec<f64> {
    let words = row.split(|c: char| !c.is_ascii_digit() && c != '.');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// Runs until the figures have been drawn, and checks them against the variables.
#[track_caller]
fn check_figures(user: &mut User) -> String {
    user.next_generation();
    user.reach("counts_done");
    let counters = user.session.counters().unwrap();
    user.reach("status_draw");
    user.reach("status_drawn");
    let row = user.status();
    let shown = numbers(&row);
    let mut wanted = vec![counters.generation, counters.population];
    if row.contains('+') {
        wanted.extend([counters.births, counters.deaths]);
    }
    if row.contains('c') {
        wanted.push(counters.gen_cycles);
    }
    assert!(row.starts_with("Gen ") && wanted.len() > 2, "{row}");
    let wanted: Vec<f64> = wanted.into_iter().map(f64::from).collect();
    assert_eq!(shown[..wanted.len()], wanted, "{row}");
    row
}

/// Presses a key that does nothing but end the hint, and waits for its message to go.
fn dismiss_hint(user: &mut User) {
    user.keys("q");
    user.sees("Press H for help");
    user.seconds(3);
}

#[test]
fn the_digits_are_the_variables() {
    for &engine in Engine::BOXES {
        let mut user = User::running(engine, &soup(80, 48));
        dismiss_hint(&mut user);
        for _ in 0..5 {
            check_figures(&mut user);
        }
    }
}

#[test]
fn the_widest_figures_keep_their_labels_and_take_turns() {
    let mut config = Config::new(Engine::Hires, soup(320, 192));
    config.rule = "B1357/S1357".parse().unwrap();
    let mut user = User::on(Model::Pal, &config);
    dismiss_hint(&mut user);
    check_figures(&mut user);
    let rows: Vec<String> = (0..6).map(|_| check_figures(&mut user)).collect();
    for row in &rows {
        assert!(row.contains(" Pop ") && row.ends_with("/s"), "{row}");
        assert!(numbers(row)[1..3].iter().all(|&n| n > 9999.0), "{row}");
    }
    for sign in ['+', 'c'] {
        assert!(rows.iter().any(|row| row.contains(sign)), "{rows:?}");
    }
}

#[test]
fn the_generation_carries_through_all_four_bytes() {
    let mut user = User::running(Engine::Fast, &field_with("glider", 8, 8));
    dismiss_hint(&mut user);
    for last in [0xffff_u32, 0xff_ffff, 3_999_999_999] {
        user.next_generation();
        let address = user.address("generation");
        user.machine().write_ram(address, &last.to_le_bytes());
        user.next_generation();
        assert_eq!(user.generation(), last + 1);
        check_figures(&mut user);
    }
}

#[test]
fn the_rate_is_what_a_stopwatch_gives() {
    for (model, hertz) in [(Model::Pal, 985_248.0), (Model::Ntsc, 1_022_727.0)] {
        for engine in [Engine::Fast, Engine::Classic] {
            let mut user = User::on(model, &Config::new(engine, field_with("glider", 80, 48)));
            dismiss_hint(&mut user);
            let timings = (0..30 * if engine == Engine::Fast { 100 } else { 1 })
                .map(|_| user.session.next_generation().unwrap().elapsed as f64);
            let timings: Vec<f64> = timings.skip(1).collect();
            let rate = hertz * timings.len() as f64 / timings.iter().sum::<f64>();
            let shown = numbers(&check_figures(&mut user)).pop().unwrap();
            assert!((shown / rate - 1.0).abs() < 0.03, "{shown} for {rate}");
        }
    }
}

#[test]
fn the_shell_costs_under_72_cycles_a_generation_and_3_percent_of_the_time() {
    let mut user = User::running(Engine::Fast, &field_with("block", 80, 48));
    let [step, stepped, next, attend] =
        ["engine_step", "run_stepped", "run_next", "run_attend"].map(|label| user.address(label));
    let machine = user.machine();
    machine.run(5_000_000, &[]);
    assert_eq!(machine.run(100_000, &[next]), Stop::Breakpoint(next));
    let (start, mut generations) = (machine.elapsed_cycles(), 0);
    let (mut looping, mut serving) = (0, 0);
    let (mut in_engine, mut attending) = (false, false);
    while machine.elapsed_cycles() - start < 4_000_000 {
        let registers = machine.registers();
        in_engine = registers.pc == step || in_engine && registers.pc != stepped;
        attending = registers.pc == attend || attending && registers.pc != next;
        let mut done = machine.step();
        if done.interrupt.is_some() {
            serving += done.cpu_cycles;
            while machine.registers().sp != registers.sp {
                done = machine.step();
                serving += done.cpu_cycles;
            }
        } else if attending {
            serving += done.cpu_cycles;
        } else if !in_engine {
            looping += done.cpu_cycles;
            generations += u32::from(done.pc == next);
        }
    }
    assert!(looping < 72 * generations, "{looping} in {generations}");
    assert!(serving < 4_000_000 * 3 / 100, "{serving}");
}

#[test]
fn the_first_screen_names_the_help_key() {
    let mut user = User::running(Engine::Fast, &field_with("glider", 80, 48));
    user.sees("Gen 0     Pop 5");
    user.sees("H for help");
    user.seconds(6);
    check_figures(&mut user);

    let config = Config::new(Engine::Fast, empty(80, 50));
    let program = crate::common::program(&config);
    user.session = green64_life_build::RunningLife::new(&program, &config, Model::Pal).unwrap();
    for _ in 0..3 {
        user.frames(21);
        user.sees("Press H for help");
    }
}

#[test]
fn the_fullest_and_largest_builds_start_within_two_million_cycles() {
    for (engine, width, height) in [(Engine::Fast, 78, 50), (Engine::Hires, 320, 200)] {
        let user = User::running(engine, &soup(width, height));
        let cycles = user.session.machine().elapsed_cycles();
        assert!(cycles <= 2_000_000, "{engine}: {cycles}");
    }
}

#[test]
fn a_key_that_comes_as_the_field_dies_does_not_make_it_die_earlier() {
    for engine in [Engine::Fast, Engine::Hires] {
        let mut config = Config::new(engine, field_with("diehard", 80, 48));
        config.speed = Speed::paced(25).unwrap();
        let mut user = User::on(Model::Pal, &config);
        (0..127).for_each(|_| user.next_generation());
        for _ in 0..10 {
            user.frames(1);
            let mut user = user.clone();
            user.keys("t");
            user.seconds(1);
            let row = user.status();
            let is_true = row.contains("Died out at 130")
                || row.contains("Died out") && !row.contains(" at ");
            assert!(is_true, "{engine}: {row}");
        }
    }
}

#[test]
fn it_says_since_when_the_field_has_period_2() {
    for (engine, width, height) in [(Engine::Fast, 80, 48), (Engine::Hires, 80, 48)] {
        let start = field_with("r-pentomino", width, height);
        let (mut field, mut since) = (start.clone(), 0);
        while conway(&field, 2) != field {
            (field, since) = (conway(&field, 1), since + 1);
        }
        let mut user = User::running(engine, &start);
        while user.generation() < since + 100 {
            user.seconds(1);
        }
        user.seconds(3);
        for _ in 0..4 {
            user.frames(23);
            user.next_generation();
            user.sees(&format!("eriod 2 since {since}"));
            let shown = numbers(&user.status());
            let then = conway(&field, (shown[0] as u32 - since) % 2);
            assert_eq!(shown[1] as usize, then.population());
        }
    }
}

#[test]
fn the_row_is_redrawn_twice_a_second_and_a_hidden_one_is_never_counted() {
    for start in [soup(80, 48), field_with("gun-eater", 80, 48)] {
        let mut user = User::running(Engine::Fast, &start);
        let drawn = user.address("status_drawn");
        user.reach("status_drawn");
        let machine = user.machine();
        for _ in 0..40 {
            assert_eq!(machine.run(492_624, &[drawn]), Stop::Breakpoint(drawn));
        }
    }
    for (engine, width, height) in [(Engine::Fast, 80, 50), (Engine::Hires, 320, 200)] {
        let mut user = User::running(engine, &field_with("acorn", width, height));
        let count = user.address("counts_done");
        assert_eq!(user.machine().run(3_000_000, &[count]), Stop::Limit);
    }
}

/// The last of these thins out, and so changes from sweeps to runs.
#[test]
#[ignore = "a wide sweep"]
fn hires_redraws_the_row_within_two_seconds_or_after_every_generation() {
    for (width, height, rule, draws) in [
        (320, 192, "B3/S23", 6),
        (256, 160, "B2/S", 4),
        (160, 128, "B2/S", 4),
        (192, 160, "B3/S23", 30),
    ] {
        let mut config = Config::new(Engine::Hires, soup(width, height));
        config.rule = rule.parse().unwrap();
        let mut user = User::on(Model::Pal, &config);
        let drawn = user.address("status_drawn");
        for _ in 0..draws {
            let (generation, began) = (user.generation(), user.machine().elapsed_cycles());
            let stop = user.machine().run(10_000_000, &[drawn]);
            assert_eq!(stop, Stop::Breakpoint(drawn));
            let cycles = user.machine().elapsed_cycles() - began;
            assert!(
                cycles <= 2 * u64::from(Model::Pal.clock_hz())
                    || user.generation() <= generation + 1,
                "{config}: {cycles} cycles from generation {generation}"
            );
        }
    }
}

#[test]
#[ignore = "a wide sweep"]
fn the_rate_stays_true_as_hires_stops_sweeping() {
    for width in [216, 288] {
        let mut config = Config::new(Engine::Hires, soup(width, 176));
        config.rule = "B3/S12345".parse().unwrap();
        crate::common::verified(&config, &Plan::new(24));
    }
}

#[test]
fn a_generation_that_ends_with_a_lap_of_the_timer_is_timed_truly() {
    const TIMER: u16 = 0xdd04;
    const CONTROL: u16 = 0xdd0e;
    const LOAD_AND_RUN: u8 = 0x11;
    let mut user = User::running(Engine::Fast, &field_with("block", 8, 8));
    user.reach("run_shown");
    for left in 3..24 {
        let mut user = user.clone();
        let machine = user.machine();
        for (address, value) in [(TIMER, left), (TIMER + 1, 0), (CONTROL, LOAD_AND_RUN)] {
            machine.poke(address, value);
        }
        machine.run(4, &[]);
        machine.poke(TIMER, 0xff - 15);
        machine.poke(TIMER + 1, 0xff);
        user.reach("run_next");
        let cycles = user.session.counters().unwrap().gen_cycles;
        assert!(cycles.abs_diff(65_536) < 32, "{left} left: {cycles}");
    }
}

#[test]
fn single_steps_show_every_generations_counts_and_the_end() {
    for &engine in Engine::BOXES {
        let mut field = soup(80, 48);
        let mut user = User::editing(engine, &field);
        for generation in 1..=40 {
            let changes = field.step(Rule::CONWAY, Edges::Wrap);
            user.keys("n");
            let wanted = [
                generation,
                field.population(),
                changes.births,
                changes.deaths,
            ];
            assert_eq!(numbers(&user.status())[..4], wanted.map(|n| n as f64));
            user.shows(&field);
        }
        let mut user = User::editing(engine, &placed("o$bo$2bo!", Size::new(8, 8)));
        user.keys("n n");
        user.sees("Gen 2     Pop 0   Died out at 2");
    }
}

#[test]
fn a_paced_build_says_how_to_go_flat_out() {
    let mut config = Config::new(Engine::Fast, field_with("glider", 80, 48));
    config.speed = Speed::paced(25).unwrap();
    let mut user = User::on(Model::Pal, &config);
    user.seconds(2);
    user.sees("25 a second; 7 is flat out");
    user.seconds(3);
    user.sees("Pop 5");
}

#[test]
fn a_key_brings_the_figures_up_over_a_field_that_fills_the_screen() {
    for (engine, width, height) in [(Engine::Fast, 80, 50), (Engine::Hires, 160, 200)] {
        let start = soup(width, height);
        let mut user = User::running(engine, &start);
        assert_eq!(user.status(), "");
        user.keys("i");
        check_figures(&mut user);
        user.keys("i");
        user.next_generation();
        user.shows(&conway(&start, user.generation()));
    }
}

/// The VIC-II reads a line's last pixels in cycle 55, and the next row's characters from cycle 15.
#[test]
fn the_split_always_falls_between_the_field_and_the_status_row() {
    for model in [Model::Pal, Model::Ntsc] {
        for (height, keys) in [(48, ""), (50, "i"), (48, &"down ".repeat(23)[..])] {
            let mut config = Config::new(Engine::Fast, field_with("pulsar", 80, height));
            config.edges = Edges::Dead;
            let mut user = User::on(model, &config);
            user.keys(keys);
            for _ in 0..300 {
                user.reach("split_begin");
                let beam = user.machine().raster();
                assert!(beam.line == 242 && beam.cycle + 4 >= 55, "{beam:?}");
                user.reach("split_end");
                let beam = user.machine().raster();
                assert!(beam.line == 243 && beam.cycle <= 12, "{beam:?}");
            }
        }
    }
}
