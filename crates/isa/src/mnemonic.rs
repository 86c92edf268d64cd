//! Instruction names, spelled as Turbo Assembler spells them.

macro_rules! mnemonics {
    ($($variant:ident $name:literal)*) => {
        /// The operation of an instruction, whatever its addressing mode.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Mnemonic {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl Mnemonic {
            /// The lower-case name.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Mnemonic::$variant => $name,)*
                }
            }
        }
    };
}

mnemonics! {
    Adc "adc" Ahx "ahx" Alr "alr" Anc "anc" And "and" Arr "arr" Asl "asl" Axs "axs"
    Bcc "bcc" Bcs "bcs" Beq "beq" Bit "bit" Bmi "bmi" Bne "bne" Bpl "bpl" Brk "brk"
    Bvc "bvc" Bvs "bvs" Clc "clc" Cld "cld" Cli "cli" Clv "clv" Cmp "cmp" Cpx "cpx"
    Cpy "cpy" Dcp "dcp" Dec "dec" Dex "dex" Dey "dey" Eor "eor" Inc "inc" Inx "inx"
    Iny "iny" Isc "isc" Jam "jam" Jmp "jmp" Jsr "jsr" Las "las" Lax "lax" Lda "lda"
    Ldx "ldx" Ldy "ldy" Lsr "lsr" Nop "nop" Ora "ora" Pha "pha" Php "php" Pla "pla"
    Plp "plp" Rla "rla" Rol "rol" Ror "ror" Rra "rra" Rti "rti" Rts "rts" Sax "sax"
    Sbc "sbc" Sec "sec" Sed "sed" Sei "sei" Shx "shx" Shy "shy" Slo "slo" Sre "sre"
    Sta "sta" Stx "stx" Sty "sty" Tas "tas" Tax "tax" Tay "tay" Tsx "tsx" Txa "txa"
    Txs "txs" Tya "tya" Xaa "xaa"
}
