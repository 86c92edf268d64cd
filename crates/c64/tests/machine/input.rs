//! The keyboard matrix and the joysticks.

use green64_c64::{Joystick, JoystickPort, Key, Machine, Model};

use crate::support::poke_all;

fn holding(keys: &[Key]) -> Machine {
    let mut machine = Machine::new(Model::Pal);
    keys.iter().for_each(|&key| machine.press(key));
    machine
}

fn scan(machine: &mut Machine) -> Vec<Key> {
    let mut is_down = |key: &Key| {
        machine.poke(0xdc00, !(1 << (key.code() / 8)));
        machine.peek(0xdc01) & (1 << (key.code() % 8)) == 0
    };
    Key::ALL.into_iter().filter(&mut is_down).collect()
}

#[test]
fn each_key_is_at_its_place_in_the_matrix() {
    let known = [
        Key::Delete,
        Key::Return,
        Key::A,
        Key::LeftShift,
        Key::Pound,
        Key::Space,
        Key::Q,
        Key::RunStop,
    ];
    assert_eq!(known.map(Key::code), [0, 1, 10, 15, 48, 60, 62, 63]);
    for key in Key::ALL {
        let mut machine = holding(&[key]);
        assert_eq!(scan(&mut machine), [key]);
        machine.release(key);
        assert_eq!(scan(&mut machine), []);
        assert_eq!(Key::from_name(&key.name().to_uppercase()), Some(key));
    }
}

#[test]
fn the_matrix_can_be_scanned_backwards() {
    let mut machine = holding(&[Key::A]);
    poke_all(
        &mut machine,
        &[(0xdc02, 0x00), (0xdc03, 0xff), (0xdc01, !0x04)],
    );
    assert_eq!(machine.peek(0xdc00), !0x02);
}

#[test]
fn three_corners_of_a_rectangle_fake_the_fourth() {
    assert_eq!(
        scan(&mut holding(&[Key::W, Key::A, Key::R])),
        [Key::W, Key::A, Key::R, Key::D]
    );
}

#[test]
fn joysticks_pull_their_ports_low() {
    let mut machine = holding(&[]);
    machine.poke(0xdc00, 0xff);
    machine.set_joystick(
        JoystickPort::One,
        Joystick {
            up: true,
            right: true,
            ..Joystick::default()
        },
    );
    machine.set_joystick(
        JoystickPort::Two,
        Joystick {
            down: true,
            fire: true,
            ..Joystick::default()
        },
    );
    assert_eq!((machine.peek(0xdc00), machine.peek(0xdc01)), (!0x12, !0x09));
    machine.press(Key::A);
    assert_eq!(
        machine.peek(0xdc01),
        !0x0d,
        "joystick 2 selects a row of keys"
    );
}

#[test]
fn characters_map_to_keys() {
    assert_eq!(Key::for_char('q'), Some((Key::Q, false)));
    assert_eq!(Key::for_char('"'), Some((Key::Digit2, true)));
    assert_eq!(Key::for_char('?'), Some((Key::Slash, true)));
    assert_eq!(Key::for_char('\n'), Some((Key::Return, false)));
    assert_eq!(Key::for_char('{'), None);
}
