//! The operators and functions of expressions. All work on integers, so every host agrees.

/// Why an operator or a function has no result.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Undefined {
    DivisionByZero,
    Shift,
    Negative(Function),
    Steps,
    Scale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Operator {
    /// Its precedence in the usual order, which is 64tass's and Rust's. The dialect has no
    /// precedence, and only warns where it would matter.
    pub(crate) fn rank(self) -> u8 {
        use Operator::*;
        match self {
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => 0,
            Or => 1,
            Xor => 2,
            And => 3,
            ShiftLeft | ShiftRight => 4,
            Add | Subtract => 5,
            Multiply | Divide | Remainder => 6,
        }
    }

    #[inline]
    pub(crate) fn apply(self, left: i64, right: i64) -> Result<i64, Undefined> {
        use Operator::*;
        Ok(match self {
            Add => left.wrapping_add(right),
            Subtract => left.wrapping_sub(right),
            Multiply => left.wrapping_mul(right),
            Divide | Remainder if right == 0 => return Err(Undefined::DivisionByZero),
            Divide => left.wrapping_div(right),
            // It has the sign of the divisor, as in 64tass.
            Remainder => match left.wrapping_rem(right) {
                rest if rest != 0 && (rest < 0) != (right < 0) => rest + right,
                rest => rest,
            },
            And => left & right,
            Or => left | right,
            Xor => left ^ right,
            ShiftLeft | ShiftRight if !(0..64).contains(&right) => return Err(Undefined::Shift),
            ShiftLeft => left << right,
            ShiftRight => left >> right,
            Equal => (left == right).into(),
            NotEqual => (left != right).into(),
            Less => (left < right).into(),
            LessOrEqual => (left <= right).into(),
            Greater => (left > right).into(),
            GreaterOrEqual => (left >= right).into(),
        })
    }
}

/// Evaluates a row of operands with the usual precedence, by the shunting-yard method.
#[derive(Default)]
pub(crate) struct UsualOrder {
    /// A stack of left operands with their operators, in rising rank.
    waiting: Vec<(i64, Operator)>,
}

impl UsualOrder {
    /// Takes an operand and the operator after it. With no operator, gives the value of the row.
    pub(crate) fn push(
        &mut self,
        mut value: i64,
        next: Option<Operator>,
    ) -> Result<i64, Undefined> {
        while let Some(&(left, operator)) = self.waiting.last()
            && next.is_none_or(|next| next.rank() <= operator.rank())
        {
            value = operator.apply(left, value)?;
            self.waiting.pop();
        }
        self.waiting.extend(next.map(|next| (value, next)));
        Ok(value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Sin,
    Cos,
    Abs,
    Min,
    Max,
    Sqrt,
    Bits,
}

impl Function {
    pub(crate) const ALL: [Function; 7] = {
        use Function::*;
        [Sin, Cos, Abs, Min, Max, Sqrt, Bits]
    };

    /// How a call is written.
    pub(crate) fn usage(self) -> &'static str {
        match self {
            Function::Sin => "sin(n,steps,scale)",
            Function::Cos => "cos(n,steps,scale)",
            Function::Abs => "abs(n)",
            Function::Min => "min(a,b,...)",
            Function::Max => "max(a,b,...)",
            Function::Sqrt => "sqrt(n)",
            Function::Bits => "bits(n)",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.usage().split('(').next().unwrap_or_default()
    }

    pub(crate) fn takes(self, arguments: usize) -> bool {
        match self {
            Function::Sin | Function::Cos => arguments == 3,
            Function::Min | Function::Max => arguments >= 2,
            Function::Abs | Function::Sqrt | Function::Bits => arguments == 1,
        }
    }

    /// There must be as many arguments as it [`takes`](Self::takes).
    pub(crate) fn apply(self, arguments: &[i64]) -> Result<i64, Undefined> {
        let first = arguments[0];
        Ok(match self {
            Function::Sin => sine(first, 0, arguments[1], arguments[2])?,
            Function::Cos => sine(first, 1, arguments[1], arguments[2])?,
            Function::Abs => first.wrapping_abs(),
            Function::Min => arguments.iter().copied().fold(first, i64::min),
            Function::Max => arguments.iter().copied().fold(first, i64::max),
            Function::Sqrt | Function::Bits if first < 0 => return Err(Undefined::Negative(self)),
            Function::Sqrt => first.isqrt(),
            Function::Bits => first.count_ones().into(),
        })
    }
}

/// `scale` times the sine of `n/steps` of a turn and so many `quarters` more. Halves around away
/// from zero, so a wave is symmetric.
fn sine(n: i64, quarters: i128, steps: i64, scale: i64) -> Result<i64, Undefined> {
    /// Bits after the point.
    const POINT: u32 = 62;
    const HALF: i128 = 1 << (POINT - 1);
    const HALF_PI: i128 = 0x6487_ed51_10b4_611a;
    if steps < 1 {
        return Err(Undefined::Steps);
    }
    if scale.unsigned_abs() > u32::MAX.into() {
        return Err(Undefined::Scale);
    }
    // In these units a quarter turn is `quarter`.
    let quarter = i128::from(steps);
    let angle = (4 * i128::from(n) + quarters * quarter).rem_euclid(4 * quarter);
    let in_half = angle % (2 * quarter);
    let acute = in_half.min(2 * quarter - in_half);
    // 30 degrees is the one angle that can give an exact half, which the series would just miss.
    let mut sine = HALF;
    if 3 * acute != quarter {
        let x = HALF_PI * acute / quarter;
        let square = (x * x) >> POINT;
        let mut term = x;
        sine = x;
        for power in (3..27).step_by(2) {
            term = -((term * square) >> POINT) / (power * (power - 1));
            sine += term;
        }
    }
    let size = ((sine * i128::from(scale.abs()) + HALF) >> POINT) as i64;
    let is_negative = (angle != in_half) != (scale < 0);
    Ok(if is_negative { -size } else { size })
}
