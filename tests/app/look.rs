//! The look of the screen: the border, the status row's bar, and the change of hue.

use green64_c64::Model;
use green64_life_build::{Config, Engine};

use super::user::{FIELDS, User, empty, soup};

const BLACK: u8 = 0;
const BLUE: u8 = 6;
const DARK_GREY: u8 = 11;

#[test]
fn the_status_row_has_a_bar_and_the_border_shows_dead_edges() {
    let colours = |user: &User| {
        let picture = user.picture();
        (picture.pixels()[0], picture.window_row(199)[319])
    };
    for &(engine, width, height) in FIELDS {
        let mut user = User::editing(engine, &empty(width, height));
        assert_eq!(colours(&user), (BLACK, BLUE));
        user.keys("e");
        let border = if engine == Engine::Plane {
            BLACK
        } else {
            DARK_GREY
        };
        assert_eq!(colours(&user), (border, BLUE));
    }
}

#[test]
fn a_new_hue_reaches_every_row_at_once() {
    for (width, height) in [(80, 48), (60, 20)] {
        let mut config = Config::new(Engine::Fast, soup(width, height));
        config.rule = "B2/S".parse().unwrap();
        let mut user = User::on(Model::Pal, &config);
        user.reach("paint_some");
        let (hue, mut mixed) = (user.peek("birth_colour"), 0);
        for _ in 0..14 {
            user.next_generation();
            // This also checks that the field's surround is still plain.
            user.field();
            let picture = user.picture();
            let rows = &picture.text_rows()[(24 - height / 2) / 2..][..height / 2];
            let painted =
                |row: &green64_c64::TextRow| row.colors.iter().filter(|&&c| c == hue).count();
            let counts: Vec<usize> = rows.iter().map(painted).collect();
            let (least, most) = (counts.iter().min().unwrap(), counts.iter().max().unwrap());
            assert!(most - least < width / 5, "{counts:?}");
            mixed += usize::from(*least > 0 && *most < width / 3);
        }
        assert!(mixed > 2);
    }
}
