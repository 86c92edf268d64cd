//! The zoom, stopped and running, on both big fields. It is read from the pixels.

use green64_c64::{Frame, Key, Model};
use green64_life_build::{Config, Engine, Speed};
use green64_life_model::{Field, Size};

use super::keys::{TENTH_OF_A_SECOND, time_to_answer};
use super::user::{User, conway, empty, field_with, soup};

const BIG: [Engine; 2] = [Engine::Hires, Engine::Plane];
const BLACK: u8 = 0;
const CURSOR: [u8; 2] = [1, 10];

/// The part of a field that the zoom shows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct View {
    left: usize,
    top: usize,
    pixels: usize,
}

impl View {
    fn of(user: &User) -> Self {
        let corner = user.address("zoom_corner");
        let cells = |at| 8 * usize::from(user.session.machine().peek(at));
        Self {
            left: cells(corner),
            top: cells(corner + 2),
            pixels: 8 >> user.peek("zoom_small"),
        }
    }

    fn size(self) -> Size {
        Size::new(320 / self.pixels, 192 / self.pixels)
    }

    fn on(self, field: &Field) -> Field {
        Field::from_fn(self.size(), |x, y| {
            let (x, y) = (self.left + x, self.top + y);
            x < field.size().width && y < field.size().height && field.get(x, y)
        })
    }

    /// Whether a frame shows this part of the field, wherever the cursor does not cover it.
    fn is_in(self, frame: &Frame, field: &Field) -> bool {
        let wanted = self.on(field);
        wanted.rows().enumerate().all(|(y, row)| {
            let pixels = frame.window_row(y * self.pixels + 2)[1..].iter();
            let mut cells = pixels.step_by(self.pixels).zip(row);
            cells.all(|(pixel, &alive)| CURSOR.contains(pixel) || (*pixel != BLACK) == alive)
        })
    }
}

/// Checks the magnified picture against the field, and gives its corner and pixels a cell.
#[track_caller]
pub(crate) fn magnifies(user: &User, field: &Field) -> (usize, usize, usize) {
    let view = View::of(user);
    let is_right = view.is_in(&user.picture(), field);
    assert!(is_right, "{view:?} at {}", user.status());
    (view.left, view.top, view.pixels)
}

/// A soup that keeps clear of the sides for a while, so that a torus and the plane agree.
fn patch() -> Field {
    let soup = soup(96, 64);
    Field::from_fn(Size::new(320, 192), |x, y| {
        (112..208).contains(&x) && (64..128).contains(&y) && soup.get(x - 112, y - 64)
    })
}

/// Watches frames go by, each of which must show one generation of `start`, and no earlier one
/// than the last. Gives how many generations were seen.
#[track_caller]
fn watch(user: &mut User, start: &Field, frames: u32) -> u32 {
    // During a G the picture lags.
    let mut number = user.generation().saturating_sub(8);
    let mut field = conway(start, number);
    let (mut views, mut seen) = (vec![View::of(user)], 0);
    user.machine().set_drawing(true);
    user.frames(1);
    user.machine().take_frame();
    for _ in 0..frames {
        let frame = loop {
            user.machine().run(500, &[]);
            if views.last() != Some(&View::of(user)) {
                views.push(View::of(user));
            }
            if let Some(frame) = user.machine().take_frame() {
                break frame;
            }
        };
        let is_shown = |field: &Field| views.iter().any(|v| v.is_in(&frame, field));
        seen += u32::from(!is_shown(&field));
        while !is_shown(&field) {
            assert!(
                number < user.generation(),
                "not whole: {views:?} {}",
                user.status()
            );
            (number, field) = (number + 1, conway(&field, 1));
        }
    }
    user.machine().set_drawing(false);
    seen
}

#[test]
fn the_view_follows_the_cursor_at_either_size() {
    let mut field = soup(320, 200);
    let mut user = User::editing(Engine::Hires, &field);
    user.keys("return");
    assert_eq!(magnifies(&user, &field), (144, 88, 8));
    user.keys(&"up ".repeat(13));
    user.keys("return");
    field.set(160, 87, !field.get(160, 87));
    assert_eq!(magnifies(&user, &field), (144, 72, 8));
    // The history has no room for this field, and asks whether to go on.
    user.keys("shift+z n y");
    field = conway(&field, 1);
    assert_eq!(magnifies(&user, &field), (120, 56, 4));
    user.keys("home");
    user.keys(&"left up ".repeat(101));
    assert_eq!(magnifies(&user, &field), (24, 152, 4));
    user.keys("z");
    user.seconds(3);
    user.shows(&field);
}

#[test]
fn the_gun_keeps_25_generations_a_second_in_whole_frames() {
    let gun = field_with("gun-eater", 320, 192);
    for engine in BIG {
        for (model, frames) in [(Model::Pal, 100), (Model::Ntsc, 120)] {
            let mut config = Config::new(engine, gun.clone());
            config.speed = Speed::paced(25).unwrap();
            let mut user = User::on(model, &config);
            // The cursor goes to the gun, where the view is busiest.
            user.keys("z space left up up");
            for keys in ["", "shift+z"] {
                user.keys(keys);
                user.frames(5);
                let seen = watch(&mut user, &gun, frames);
                let before = user.generation();
                user.seconds(4);
                let passed = user.generation() - before;
                let is_kept = seen >= 46 && (99..=101).contains(&passed);
                assert!(is_kept, "{engine}, {model:?}, {keys}: {seen}, {passed}");
            }
        }
    }
}

#[test]
fn a_boiling_view_is_whole_while_it_pans_steps_and_goes_to_a_generation() {
    let start = patch();
    for engine in BIG {
        let mut user = User::editing(engine, &start);
        user.keys("z n");
        for (key, frames) in [
            (Key::N, 60),
            (Key::Space, 60),
            (Key::CursorRight, 22),
            (Key::CursorDown, 10),
            (Key::Space, 30),
        ] {
            user.machine().press(key);
            watch(&mut user, &start, frames);
            user.machine().release(key);
            watch(&mut user, &start, 15);
        }
        user.settle();
        let (left, top, _) = magnifies(&user, &conway(&start, user.generation()));
        assert!(left > 144 && top == 96, "{engine}: {left},{top}");
        user.keys("shift+z g '40'");
        user.tap("return");
        while user.peek("seeking") != 0 {
            watch(&mut user, &start, 30);
        }
        user.settle();
        magnifies(&user, &conway(&start, 40));
        user.keys("shift+n");
        magnifies(&user, &conway(&start, 39));
    }
}

#[test]
fn the_zoom_gives_the_engine_its_screen_back() {
    let fields = [(BIG[0], 320, 192), (BIG[1], 320, 192), (BIG[0], 32, 16)];
    for (engine, width, height) in fields {
        let start = field_with("r-pentomino", width, height);
        let mut zoomed = User::running(engine, &start);
        zoomed.keys("5 z space");
        for keys in ["z", "stop", "h q z", "c shift+z z", "space z space"] {
            let mut user = zoomed.clone();
            user.keys(keys);
            for _ in 0..4 {
                user.next_generation();
                user.frames(1);
                user.shows(&conway(&start, user.generation()));
            }
            zoomed.next_generation();
        }
    }
}

#[test]
fn keys_answer_in_time_while_it_runs() {
    for engine in BIG {
        for (start, zoom) in [
            (patch(), "shift+z"),
            (field_with("gun-eater", 320, 192), "z"),
        ] {
            let mut user = User::editing(engine, &start);
            user.keys(&format!("{zoom} space"));
            for _ in 0..8 {
                user.machine().run(53_003, &[]);
                for (key, answer, tenths) in [
                    (Key::Space, "Pause", 1),
                    (Key::R, "Fill", 1),
                    (Key::H, "green64", 3),
                ] {
                    let cycles = time_to_answer(user.clone(), key, answer);
                    println!("{engine}, {zoom}, {answer}: {cycles}");
                    assert!(cycles <= tenths * TENTH_OF_A_SECOND);
                }
            }
        }
    }
}

#[test]
fn panning_stops_at_the_side_of_a_box() {
    let start = field_with("gun-eater", 320, 192);
    let mut user = User::running(Engine::Hires, &start);
    user.keys("z space left:120 down:90 space");
    assert_eq!(magnifies(&user, &conway(&start, user.generation())).0, 0);
    user.keys("z");
    user.sees("16,176");
}

#[test]
fn panning_moves_the_window_over_the_plane() {
    let mut user = User::running(Engine::Plane, &field_with("pulsar", 320, 192));
    user.keys("z space");
    user.keys(&"left up ".repeat(20));
    assert_eq!(user.peek("run_mode"), 0);
    user.keys("space z");
    user.sees("0,-64");
    user.keys("z space");
    user.keys(&"right down ".repeat(20));
    user.keys("space");
    let pulsar = conway(&field_with("pulsar", 320, 192), user.generation());
    let home = View {
        left: 144,
        top: 88,
        pixels: 8,
    };
    assert!(home.is_in(&user.picture(), &pulsar));
}

#[test]
fn the_cursor_covers_no_neighbour_and_leaves_the_status_row_alone() {
    for (engine, width, height, keys, pixels) in [
        (Engine::Fast, 80, 48, "", 4),
        (Engine::Hires, 320, 192, "", 1),
        (Engine::Plane, 320, 192, "z", 8),
        (Engine::Plane, 320, 192, "shift+z", 4),
    ] {
        let mut user = User::editing(engine, &empty(width, height));
        user.keys(keys);
        let lit = |user: &User| {
            let (with, without) = (user.session.picture(), user.picture());
            let places = (0..200).flat_map(|y| (0..320).map(move |x| (x, y)));
            let is_lit =
                |&(x, y): &(usize, usize)| with.window_row(y)[x] != without.window_row(y)[x];
            places.filter(is_lit).collect::<Vec<_>>()
        };
        let (x, y): (usize, usize) = if pixels == 8 {
            (16, 8)
        } else {
            (160 / pixels, 96 / pixels)
        };
        let mark = lit(&user);
        // A bead leaves its last row and column of pixels empty.
        let body = pixels - usize::from(pixels == 8);
        for &(across, down) in &mark {
            let distance = x.abs_diff(across / pixels).max(y.abs_diff(down / pixels));
            assert!(distance != 1 || across % pixels >= body || down % pixels >= body);
        }
        let sums = mark
            .iter()
            .fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
        let middle = |cell: usize| (2 * cell * pixels + body - 1) * mark.len() / 2;
        assert_eq!(sums, (middle(x), middle(y)), "{engine} {keys}");
        user.keys(&"down ".repeat(192 / pixels - 1 - y));
        assert!((190..192).contains(&lit(&user).last().unwrap().1));
    }
}
