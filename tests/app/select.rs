//! Marking a box of cells, and moving, copying or emptying it.

use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Plane, Rule};

use super::patterns::browse;
use super::user::{User, conway, empty, field_with, soup};
use crate::common::{cells, later, later_under, together};

pub(crate) fn shifted(cells: &Plane, (right, down): (i64, i64)) -> Plane {
    let cells = cells.live_cells();
    cells.map(|(x, y)| (x + right, y + down)).collect()
}

/// The cells in the box between two corners, and the place of its middle.
pub(crate) fn boxed(cells: &Plane, one: (i64, i64), other: (i64, i64)) -> (Plane, (i64, i64)) {
    let across = one.0.min(other.0)..=one.0.max(other.0);
    let down = one.1.min(other.1)..=one.1.max(other.1);
    let inside = |(x, y): &(i64, i64)| across.contains(x) && down.contains(y);
    let middle = |a: i64, b: i64| a.min(b) + ((a - b).abs() + 1) / 2;
    (
        cells.live_cells().filter(inside).collect(),
        (middle(one.0, other.0), middle(one.1, other.1)),
    )
}

/// Moves the cursor a cell at a time.
pub(crate) fn walk(user: &mut User, (right, down): (i64, i64)) {
    for (steps, back, on) in [(right, "left ", "right "), (down, "up ", "down ")] {
        let key = if steps < 0 { back } else { on };
        user.keys(&key.repeat(steps.unsigned_abs() as usize));
    }
}

/// Plays a random use of a small box. Returns the field if it has changed, and whether cells
/// were lifted. `cursor` follows the cursor.
pub(crate) fn random_box(
    user: &mut User,
    field: &Field,
    (rule, edges): (Rule, Edges),
    cursor: &mut (usize, usize),
    random: &mut fastrand::Rng,
) -> (Option<Field>, bool) {
    let (width, height) = (field.size().width as i64, field.size().height as i64);
    let mark = (cursor.0 as i64, cursor.1 as i64);
    let mut inwards = |at, size| random.i64(0..4) * if at < size / 2 { 1 } else { -1 };
    let way = (inwards(mark.0, width), inwards(mark.1, height));
    let corner = (mark.0 + way.0, mark.1 + way.1);
    user.keys("m");
    walk(user, way);
    *cursor = (corner.0 as usize, corner.1 as usize);

    let all = Plane::from(field);
    let (taken, middle) = boxed(&all, mark, corner);
    let how = ["m", "m", "shift+m", "clr", "stop"][random.usize(..5)];
    print!(" {way:?} {how}");
    user.keys(how);
    let (rest, at) = match how {
        _ if taken.population() == 0 => return (None, false),
        "stop" => return (None, false),
        "clr" => return (Some(all.without(&taken).window((0, 0), field.size())), true),
        "m" => (all.without(&taken), middle),
        _ => (all, corner),
    };
    *cursor = (at.0 as usize, at.1 as usize);

    let mut stamp = shifted(&taken, (-middle.0, -middle.1));
    let last = ["return", "return", "stop", "del"][random.usize(..3 + usize::from(how == "m"))];
    let first = ["t", "f", "n", "n"][random.usize(..4)];
    print!(" {first} {last}");
    user.keys(first);
    stamp = match first {
        "t" => stamp.live_cells().map(|(x, y)| (-y, x)).collect(),
        "f" => stamp.live_cells().map(|(x, y)| (-x, y)).collect(),
        _ => later_under(rule, &stamp, 1),
    };
    if stamp.population() == 0 {
        return (None, how == "m");
    }
    user.keys(last);
    let mut changed = rest.window((0, 0), field.size());
    for (x, y) in shifted(&stamp, at).live_cells() {
        let wrapped = (x.rem_euclid(width), y.rem_euclid(height));
        if edges == Edges::Wrap || wrapped == (x, y) {
            changed.set(wrapped.0 as usize, wrapped.1 as usize, true);
        }
    }
    ((last == "return").then_some(changed), how == "m")
}

#[test]
fn a_gun_is_moved_by_one_cell_as_one_step_of_undo() {
    let start = field_with("gosper-gun", 320, 192);
    let gun = Plane::from(&start);
    for engine in [Engine::Hires, Engine::Plane] {
        let mut user = User::editing(engine, &start);
        walk(&mut user, (-19, -6));
        user.keys("m");
        walk(&mut user, (39, 12));
        user.sees("40x13");
        // The outline is dotted, and lies along the box's outermost cells.
        let dots = Plane::from(&user.field()).without(&gun);
        let on_edge = |(x, y)| [141, 180].contains(&x) || [90, 102].contains(&y);
        assert!(dots.live_cells().all(on_edge) && dots.get(141, 90) && dots.get(180, 102));
        user.keys("m");
        assert!(user.field() == start, "{engine}");
        user.keys("right return");
        user.shows(&shifted(&gun, (1, 0)).window((0, 0), start.size()));
        user.keys("del");
        user.shows(&start);
        user.keys("del");
        user.sees("Nothing to undo");
    }
}

#[test]
fn n_takes_a_stamp_through_its_phases() {
    for engine in [Engine::Hires, Engine::Plane] {
        let mut user = User::editing(engine, &empty(320, 192));
        browse(&mut user, "gosper-gun");
        user.keys("return");
        let gun = user.field();
        user.keys(&"n ".repeat(35));
        assert_eq!(user.generation(), 0);
        user.keys("return");
        user.shows(&conway(&gun, 35));
    }
}

/// The empty rows of so tall a box lie where the next phase is worked out.
#[test]
fn n_advances_a_few_cells_in_a_box_as_tall_as_the_field() {
    let start = field_with("glider", 320, 192);
    let mut user = User::editing(Engine::Hires, &start);
    walk(&mut user, (-4, -96));
    user.keys("m");
    walk(&mut user, (8, 191));
    user.sees("9x192");
    user.keys("m n n return");
    user.shows(&conway(&start, 2));
}

#[test]
fn a_dense_box_is_emptied_and_comes_back() {
    let start = soup(80, 48);
    for engine in [Engine::Hires, Engine::Counts] {
        let mut user = User::editing(engine, &start);
        user.keys("n m");
        walk(&mut user, (-17, 9));
        user.keys("clr");
        let all = Plane::from(&conway(&start, 1));
        let rest = all.without(&boxed(&all, (40, 24), (23, 33)).0);
        user.shows(&rest.window((0, 0), start.size()));
        user.keys("del");
        user.shows(&conway(&start, 1));
    }
}

#[test]
fn a_box_on_the_plane_may_be_larger_than_the_window() {
    let gliders = [(163, 99), (400, 230)].map(|(x, y)| cells("bo$2bo$3o!", x, y));
    let block = cells("2o$2o!", 100, 50);
    let mut user = User::on_plane(&together([&gliders[0], &gliders[1], &block]));
    user.keys("m");
    while user.cursor().0 < 410 {
        user.keys("right:100");
    }
    while user.cursor().1 < 240 {
        user.keys("down:100");
    }
    let (taken, middle) = boxed(&together(&gliders), (160, 96), user.cursor());
    user.keys("m");
    assert_eq!(user.cursor(), middle);
    user.keys("n");
    user.sees("Too large");
    user.keys("down return");
    let moved = together([&shifted(&taken, (0, 1)), &block]);
    user.holds(&moved);
    user.keys("n");
    user.holds(&later(&moved, 1));
}
