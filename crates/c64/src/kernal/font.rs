//! The stand-in character ROM: thin letters five pixels wide, and graphics built from rectangles.

type Glyph = [u8; 8];

/// Screen codes 0 to 63. Each glyph is its rows from the top as base-32 digits, five pixels each.
const UPPER: &str = "\
    ehnlnge 4ahhvhh uhhuhhu fgggggf sihhhis vgguggv vgguggg fggjhhf \
    hhhvhhh v44444v 7111hhe hikokih ggggggv hrllhhh hppljjh ehhhhhe \
    uhhuggg ehhhlid uhhuihh fgge11u v444444 hhhhhhe hhhaaa4 hhhllrh \
    hha4ahh hha4444 v1248gv e88888e 698u88v e22222e 4el4444 048v840 \
    0000000 4444404 aaa0000 aavavaa 4fke5u4 pp248jj 8kk8lid 4480000 \
    2488842 8422248 0level0 044v440 00000448 000v000 0000044 11248gg \
    ehjlphe 4ck444v eh168gv u11e11u 26aiv22 vgu11he eggughe v122444 \
    ehhehhe ehhf11e 0440440 04400448 248g842 00v0v00 8421248 eh16404";

/// Screen codes 1 to 26 of the lower-case charset.
const LOWER: &str = "\
    00e1fhf gguhhhu 00fgggf 11fhhhf 00ehvgf 788u888 00fhhf1e gguhhhh 40c444e \
    2062222s gghisih c444443 00qllll 00uhhhh 00ehhhe 00uhhugg 00fhhf11 00mpggg \
    00fge1u 88u8887 00hhhhf 00hhaa4 00hllla 00ha4ah 00hhhf1e 00v248v";

fn letter(rows: &str) -> Glyph {
    let mut glyph = [0; 8];
    for (row, digit) in glyph.iter_mut().zip(rows.chars()) {
        *row = (digit.to_digit(32).expect("the glyphs are in base 32") as u8) << 2;
    }
    glyph
}

/// Whether a pixel of one of the graphic characters, screen codes 64 to 127, is set.
fn graphic(code: u8, x: i32, y: i32) -> bool {
    let (across, down) = (y == 4, x == 3);
    let (left, right, up, below) = (
        across && x <= 3,
        across && x >= 3,
        down && y <= 4,
        down && y >= 4,
    );
    // Distances from the centre, in half pixels.
    let (dx, dy) = ((2 * x - 7).abs(), (2 * y - 7).abs());
    let round = dx * dx + dy * dy;
    let quadrants = |set: u8| set & (1 << (x / 4 + 2 * (y / 4))) != 0;
    match code {
        64 | 67 => across,
        66 | 93 => down,
        68 => y == 2,
        69 => y == 1,
        70 => y == 5,
        82 => y == 6,
        71 => x == 2,
        72 => x == 5,
        84 => x == 1,
        89 => x == 6,
        73 | 110 => left || below,
        74 | 109 => right || up,
        75 | 125 => left || up,
        85 | 112 => right || below,
        91 => across || down,
        107 => down || right,
        115 => down || left,
        113 => across || up,
        114 => across || below,
        76 => x == 0 || y == 7,
        79 => x == 0 || y == 0,
        80 => x == 7 || y == 0,
        122 => x == 7 || y == 7,
        77 => x == y,
        78 => x + y == 7,
        86 => dx == dy,
        81 => round < 36,
        87 => (16..36).contains(&round),
        90 => dx + dy < 8,
        65 => (dx + dy < 8 && y < 5) || (dx == 1 && y < 7),
        83 => (dx + dy < 10 && y > 1) || (y == 1 && (3..=5).contains(&dx)),
        88 => (dx < 3 || dy < 3) && dx < 7 && dy < 7,
        94 => (y == 2 && dx < 7) || (dx == 3 && (2..7).contains(&y)),
        95 => x >= y,
        105 => x + y < 8,
        102 => (x + y) % 2 == 0,
        92 => (x + y) % 2 == 0 && x < 4,
        104 => (x + y) % 2 == 0 && y >= 4,
        101 => x < 1,
        116 => x < 2,
        117 => x < 3,
        103 => x > 6,
        106 => x > 5,
        118 => x > 4,
        99 => y < 1,
        119 => y < 2,
        120 => y < 3,
        100 => y > 6,
        111 => y > 5,
        121 => y > 4,
        126 => quadrants(0b0001),
        124 => quadrants(0b0010),
        123 => quadrants(0b0100),
        108 => quadrants(0b1000),
        97 => quadrants(0b0101),
        98 => quadrants(0b1100),
        127 => quadrants(0b1001),
        _ => false,
    }
}

/// Both charsets, each followed by its reverse.
pub(super) fn image() -> [u8; 0x1000] {
    let graphics = (64..128).map(|code| {
        std::array::from_fn(|y| {
            (0..8).fold(0, |row, x| {
                (row << 1) | u8::from(graphic(code, x, y as i32))
            })
        })
    });
    let upper: Vec<Glyph> = UPPER
        .split_whitespace()
        .map(letter)
        .chain(graphics)
        .collect();
    let mut lower = upper.clone();
    lower.copy_within(1..=26, 65);
    lower.splice(1..=26, LOWER.split_whitespace().map(letter));
    std::array::from_fn(|address| {
        let charset = if address & 0x800 == 0 { &upper } else { &lower };
        let row = charset[(address >> 3) & 0x7f][address & 7];
        if address & 0x400 == 0 { row } else { !row }
    })
}
