//! Reads as much BASIC as stands round machine code: `SYS`, `POKE`, `PRINT` of text, and jumps.
//!
//! No statement here sets a variable, so every variable is 0.

const END: u8 = 0x80;
const DATA: u8 = 0x83;
const GOTO: u8 = 0x89;
const RUN: u8 = 0x8a;
const RESTORE: u8 = 0x8c;
const REM: u8 = 0x8f;
const STOP: u8 = 0x90;
const POKE: u8 = 0x97;
const PRINT: u8 = 0x99;
const CLR: u8 = 0x9c;
pub(crate) const SYS: u8 = 0x9e;
/// The last token that begins a statement, but for `GO`.
const NEW: u8 = 0xa2;
const PLUS: u8 = 0xaa;
const MINUS: u8 = 0xab;
const TIMES: u8 = 0xac;
const DIVIDE: u8 = 0xad;
const POWER: u8 = 0xae;
const EQUALS: u8 = 0xb2;
/// The last operator.
const LESS: u8 = 0xb3;
const PEEK: u8 = 0xc2;
const CHR: u8 = 0xc7;
const GO: u8 = 0xcb;
const PI: u8 = 0xff;
/// A command that is typed is run from this page, and no line follows it.
pub(crate) const INPUT_BUFFER: u16 = 0x0200;
/// Bounds the reading of bytes that are no program.
const MOST_READS: u32 = 100_000;
const MOST_BRACKETS: u8 = 32;

#[derive(Debug, PartialEq)]
pub(crate) enum Statement {
    Sys(u16),
    Poke(u16, u8),
    Print(Vec<u8>),
    /// A `GOTO` or a `RUN`, which has been followed.
    Jump,
    /// The program ends here, perhaps with a syntax error, as one with a name after its `SYS` does.
    End,
    /// Anything else, which takes the real BASIC.
    Other,
}

pub(crate) struct Reader<'a> {
    /// A byte of memory, if it is known.
    peek: &'a dyn Fn(u16) -> Option<u8>,
    /// The address of the program's first line.
    start: u16,
    /// BASIC's text pointer. Between statements it is at a colon or at the zero that ends a line.
    pub at: u16,
    /// The number of the line, once one has begun.
    pub line: Option<u16>,
    reads: u32,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(peek: &'a dyn Fn(u16) -> Option<u8>, start: u16, at: u16) -> Self {
        Self {
            peek,
            start,
            at,
            line: None,
            reads: 0,
        }
    }

    fn byte(&self, offset: u16) -> u8 {
        let byte = (self.peek)(self.at.wrapping_add(offset));
        byte.filter(|_| self.reads < MOST_READS).unwrap_or(0)
    }

    fn take(&mut self) -> u8 {
        let byte = self.byte(0);
        (self.at, self.reads) = (self.at.wrapping_add(1), self.reads + 1);
        byte
    }

    fn take_until(&mut self, ends: &[u8]) -> Vec<u8> {
        std::iter::from_fn(|| (!ends.contains(&self.byte(0))).then(|| self.take())).collect()
    }

    /// The next byte that is not a space.
    fn token(&mut self) -> u8 {
        while self.byte(0) == b' ' {
            self.take();
        }
        self.byte(0)
    }

    fn take_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<u8> {
        is_wanted(self.token()).then(|| self.take())
    }

    fn skip(&mut self, token: u8) -> Option<()> {
        self.take_if(|next| next == token).map(drop)
    }

    /// Moves from the end of a line into the next, past its link and its number, if there is one.
    fn enter_line(&mut self) -> Option<u16> {
        if self.byte(2) == 0 {
            return None;
        }
        let [.., low, high] = [(); 5].map(|()| self.take());
        self.line = Some(u16::from_le_bytes([low, high]));
        self.line
    }

    /// Moves to the end of the line before the one with this number.
    pub(crate) fn go_to(&mut self, number: u16) -> Option<()> {
        self.at = self.start.wrapping_sub(1);
        loop {
            let before = self.at;
            if self.enter_line()? == number {
                self.at = before;
                return Some(());
            }
            self.take_until(&[0]);
        }
    }

    /// Reads on to the end of the next statement that does anything.
    pub(crate) fn statement(&mut self) -> Statement {
        loop {
            match self.byte(0) {
                b':' => _ = self.take(),
                0 if self.at >> 8 != INPUT_BUFFER >> 8 && self.enter_line().is_some() => {}
                _ => return Statement::End,
            }
            let statement = match self.take_if(|token| !matches!(token, 0 | b':')) {
                None | Some(CLR | RESTORE) => continue,
                Some(token @ (REM | DATA)) => {
                    self.take_until(if token == REM { b"\0" } else { b"\0:" });
                    continue;
                }
                Some(SYS) => self.whole().map(Statement::Sys),
                Some(POKE) => self.poke(),
                Some(PRINT) => self.print().map(Statement::Print),
                Some(RUN) if matches!(self.token(), 0 | b':') => {
                    self.at = self.start.wrapping_sub(1);
                    Some(Statement::Jump)
                }
                Some(GOTO | RUN) => {
                    let number = self.digits().parse().ok();
                    (number.and_then(|number| self.go_to(number))).map(|()| Statement::Jump)
                }
                Some(END | STOP | NEW) => Some(Statement::End),
                Some(END..NEW | GO) => None,
                Some(b'A'..=b'Z') if self.take_until(b"\0:").contains(&EQUALS) => None,
                Some(_) => Some(Statement::End),
            };
            self.token();
            return statement.unwrap_or(Statement::Other);
        }
    }

    fn poke(&mut self) -> Option<Statement> {
        let address = self.whole()?;
        self.skip(b',')?;
        Some(Statement::Poke(address, self.whole()?.try_into().ok()?))
    }

    fn print(&mut self) -> Option<Vec<u8>> {
        let (mut text, mut ends_line) = (Vec::new(), true);
        while let Some(token) = self.take_if(|token| !matches!(token, 0 | b':')) {
            ends_line = token != b';';
            match token {
                b'"' => {
                    text.extend(self.take_until(b"\0\""));
                    self.skip(b'"');
                }
                CHR => text.push(u8::try_from(whole(self.bracket(0)?)?).ok()?),
                b';' => {}
                _ => return None,
            }
        }
        text.extend(ends_line.then_some(b'\r'));
        Some(text)
    }

    fn whole(&mut self) -> Option<u16> {
        whole(self.sum(0)?)
    }

    fn sum(&mut self, depth: u8) -> Option<f64> {
        let (mut sum, mut product) = (0.0, self.factor(depth)?);
        while let Some(operator) = self.take_if(|token| (PLUS..=LESS).contains(&token)) {
            let factor = self.factor(depth)?;
            (sum, product) = match operator {
                PLUS => (sum + product, factor),
                MINUS => (sum + product, -factor),
                TIMES => (sum, product * factor),
                DIVIDE => (sum, product / factor),
                POWER.. | ..PLUS => return None,
            };
        }
        Some(sum + product)
    }

    fn bracket(&mut self, depth: u8) -> Option<f64> {
        self.skip(b'(').filter(|()| depth < MOST_BRACKETS)?;
        let value = self.sum(depth + 1)?;
        self.skip(b')').map(|()| value)
    }

    fn factor(&mut self, depth: u8) -> Option<f64> {
        let sign = self.sign();
        let value = match self.token() {
            b'(' => self.bracket(depth)?,
            b'0'..=b'9' | b'.' => self.number()?,
            _ => match self.take() {
                PI => std::f64::consts::PI,
                PEEK => (self.peek)(whole(self.bracket(depth)?)?)?.into(),
                // TI and ST are BASIC's own.
                first @ b'A'..=b'Z' if ![*b"TI", *b"ST"].contains(&[first, self.token()]) => {
                    while self.take_if(|code| code.is_ascii_alphanumeric()).is_some() {}
                    (!b"($".contains(&self.token())).then_some(0.0)?
                }
                _ => return None,
            },
        };
        Some(if sign == '-' { -value } else { value })
    }

    fn sign(&mut self) -> char {
        match self.take_if(|token| matches!(token, PLUS | MINUS)) {
            Some(MINUS) => '-',
            _ => '+',
        }
    }

    fn digits(&mut self) -> String {
        let digits = std::iter::from_fn(|| self.take_if(|code| code.is_ascii_digit()));
        digits.map(char::from).collect()
    }

    /// Such as `2061`, `2061.5` or `3E3`.
    fn number(&mut self) -> Option<f64> {
        let mut text = format!("0{}.", self.digits());
        if self.skip(b'.').is_some() {
            text += &self.digits();
        }
        if self.skip(b'E').is_some() {
            text += &format!("e{}0{}", self.sign(), self.digits());
        }
        text.parse().ok()
    }
}

fn whole(value: f64) -> Option<u16> {
    (0.0..65536.0).contains(&value).then_some(value as u16)
}
