//! Maps each ROM address to its stand-in, and makes the CPU spend the stand-in's cycles.

use super::call::{Call, Kernal, Next, Pending};
use super::{entries::*, variables as var};
use crate::{Model, board::Board, cpu::Cpu, stop::Stop};

const RTS_CYCLES: u16 = 6;
/// A stand-in spends its time in steps no longer than an instruction, with interrupts between.
const LONGEST_STEP: u16 = 7;

/// The stand-ins that take the real routine's time.
const TIMED: [u16; 6] = [
    BUSY,
    IRQ_BLINK,
    IRQ_TAPE_MOTOR,
    UDTIM,
    READ_STOP_ROW,
    SCNKEY,
];

type StandIn = fn(&mut Call<'_>) -> Next;

pub(crate) fn has_stand_in(address: u16) -> bool {
    stand_in(address).is_some()
}

fn stand_in(address: u16) -> Option<StandIn> {
    macro_rules! returning {
        ($call:ident => $body:expr) => {
            |$call| {
                $body;
                Next::Return
            }
        };
    }
    /// For a routine whose result is its cycles. After them it returns, or continues at `$then`.
    macro_rules! timed {
        ($routine:ident, $then:expr) => {
            |call| {
                let cycles = call.$routine();
                call.spend(cycles, $then)
            }
        };
    }
    Some(match address {
        BUSY => |call| call.resume(),
        IRQ_BLINK => timed!(blink, Some(IRQ_TAPE_MOTOR)),
        IRQ_TAPE_MOTOR => timed!(stop_tape_motor, Some(IRQ_SCAN)),
        UDTIM => timed!(count_jiffy, None),
        READ_STOP_ROW => timed!(read_stop_row, None),
        SCNKEY => timed!(scan_keyboard, None),
        RDTIM => returning!(call => call.read_jiffies()),
        SETTIM => returning!(call => call.set_jiffies()),
        STOP => returning!(call => call.check_stop()),
        TAKE_KEY => returning!(call => call.take_key()),

        CINT => returning!(call => call.init_screen()),
        IOINIT => returning!(call => call.init_chips()),
        RAMTAS => returning!(call => call.init_memory()),
        RESTOR => returning!(call => call.init_vectors()),
        VECTOR => returning!(call => call.copy_vectors()),
        MEMTOP => returning!(call => call.memory_limit(var::MEMORY_TOP)),
        MEMBOT => returning!(call => call.memory_limit(var::MEMORY_BOTTOM)),
        SETTMO => returning!(call => call.set(var::TIMEOUT, call.cpu.a)),
        IOBASE => returning!(call => call.load_xy(0x00, 0xdc)),
        SCREEN => returning!(call => call.load_xy(40, 25)),

        PLOT => returning!(call => call.plot()),
        SET_CURSOR => returning!(call => call.set_cursor()),
        INIT_EDITOR => returning!(call => call.init_editor()),
        COLOR_AND_CLEAR => returning!(call => call.color_and_clear(call.cpu.a)),
        CLEAR_SCREEN => returning!(call => call.clear_screen()),
        HOME => returning!(call => call.move_cursor(0, 0)),
        PLACE_CURSOR => returning!(call => call.place_cursor()),
        INIT_VIDEO_AND_CHANNELS => returning!(call => call.init_video_and_channels()),
        INIT_VIDEO => returning!(call => call.init_video()),
        PRINT => returning!(call => call.print(call.cpu.a)),
        SCROLL => returning!(call => call.scroll()),
        POINT_AT_ROW => returning!(call => call.point_at_row(call.cpu.x)),
        CLEAR_ROW => returning!(call => call.clear_row(call.cpu.x)),
        POINT_AT_COLORS => returning!(call => call.point_at_colors()),

        PRINT_STRING => returning!(call => call.print_string()),
        PRINT_NUMBER => returning!(call => call.print_number()),
        RELINK => returning!(call => call.relink()),
        REWIND_AND_CLEAR => returning!(call => call.rewind_and_clear()),
        NEW => returning!(call => call.new_program()),
        CLEAR_VARIABLES => returning!(call => call.clear()),
        REWIND => returning!(call => call.rewind()),
        RUN => |call| call.run_command(),
        GO_TO_LINE => |call| call.go_to_line(),
        INIT_BASIC => returning!(call => call.init_basic()),
        INIT_BASIC_VECTORS => returning!(call => call.init_basic_vectors()),
        GREET => returning!(call => call.greet()),
        PRINT_CHARACTER => returning!(call => call.print_for_basic(call.cpu.a)),
        PRINT_SPACE => returning!(call => call.print_for_basic(b' ')),
        PRINT_RETURN => returning!(call => (call.print_for_basic(b'\r'), call.set_a(!b'\r'))),

        // Programs also enter these part of the way through.
        NEXT_STATEMENT | 0xa7b1 | AFTER_STATEMENT => |call| call.next_statement(),
        AFTER_SYS => |call| call.leave_by(AFTER_SYS),
        RESET..=0xfce7 => |call| call.leave_by(RESET),
        0xfcef | 0xfcf2 | 0xfcf5 => |_| Next::Stop(Stop::Basic),
        COLD_START | 0xfcf8 | 0xfcfb | 0xfcfe | 0xfcff => |call| call.leave_by(COLD_START),
        WARM_START | 0xe386 | 0xe39d | 0xfe69 | 0xfe6c | 0xfe6f => |call| call.leave_by(WARM_START),
        READY | ERROR_OR_READY | MAIN_LOOP => |call| call.leave_by(READY),
        MAIN_LOOP_REST => |call| call.leave_by(MAIN_LOOP_REST),
        BRK_HANDLER => |call| call.handle_brk(),
        RESTORE_KEY => |call| call.restore_key(),
        CHECK_CARTRIDGE => returning!(call => call.check_cartridge()),
        START_TIMER => returning!(call => call.start_timer_and_bus()),

        SETMSG => returning!(call => call.set_messages()),
        READST => returning!(call => call.read_status()),
        SETLFS => returning!(call => call.set_file()),
        SETNAM => returning!(call => call.set_name()),
        OPEN => |call| call.file_call(Call::open),
        CLOSE => |call| call.file_call(Call::close),
        CHKIN => |call| call.file_call(Call::select_input),
        CHKOUT => |call| call.file_call(Call::select_output),
        LOAD_REST => |call| call.file_call(Call::load),
        SAVE_REST => |call| call.file_call(Call::save),
        SEND_NAME => |call| call.file_call(Call::send_name),
        SEND_CLOSE => returning!(call => call.send_close()),
        CLRCHN => returning!(call => call.clear_channels()),
        CLALL => returning!(call => call.forget_files()),
        CHRIN => |call| call.read_character(),
        GETIN => |call| call.get_character(),
        CHROUT => returning!(call => call.write_character(call.cpu.a)),

        LISTEN => returning!(call => call.listen(call.cpu.a)),
        TALK => returning!(call => call.talk(call.cpu.a)),
        SECOND => returning!(call => call.second(call.cpu.a)),
        TKSA => |call| call.file_call(|call| call.talk_second(call.cpu.a)),
        CIOUT => returning!(call => call.send(call.cpu.a)),
        ACPTR => returning!(call => call.receive()),
        UNLSN => returning!(call => call.unlisten()),
        UNTLK => returning!(call => call.untalk()),
        _ => return None,
    })
}

impl Kernal {
    /// Runs the routine at the program counter.
    pub(crate) fn call_stand_in(&mut self, cpu: &mut Cpu, board: &mut Board, model: Model) -> Next {
        let mut call = Call::new(self, cpu, board, model);
        let (entry, cycle) = (call.cpu.pc, call.board.clock - 1);
        let next = stand_in(entry).map_or(call.unsupported(), |stand_in| stand_in(&mut call));
        if !TIMED.contains(&entry) && !matches!(next, Next::Stop(_)) {
            self.last_untimed_call = Some(cycle);
        }
        next
    }
}

impl Call<'_> {
    /// Spends the first step of `cycles`, and keeps the rest for `resume`. After the last step the
    /// CPU continues at `then`, or else returns.
    fn spend(&mut self, cycles: u16, then: Option<u16>) -> Next {
        let step = match then {
            Some(to) if cycles <= LONGEST_STEP => return Next::Jump { to, cycles },
            None if cycles <= RTS_CYCLES => return Next::Return,
            Some(_) => LONGEST_STEP,
            None => LONGEST_STEP.min(cycles - RTS_CYCLES),
        };
        let sp = self.cpu.sp;
        self.kernal.pending.retain(|rest| rest.sp != sp);
        self.kernal.pending.push(Pending {
            sp,
            cycles: cycles - step,
            then,
        });
        Next::Jump {
            to: BUSY,
            cycles: step,
        }
    }

    fn resume(&mut self) -> Next {
        let pending = &mut self.kernal.pending;
        match pending.iter().position(|rest| rest.sp == self.cpu.sp) {
            Some(index) => {
                let rest = pending.swap_remove(index);
                self.spend(rest.cycles, rest.then)
            }
            None => self.unsupported(),
        }
    }
}
