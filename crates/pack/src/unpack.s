;=======================================================================
; A packed program: a SYS line, the unpacker, and the packed bytes.
;
; The unpacker runs in the stack page and keeps its variables in its own
; instructions, so the zero page stays as BASIC left it.
;
; lib.rs supplies the files "packed" and "tail", and these constants:
;
; ADDRESS, END  where the program belongs: its first byte, and past its last
; ENTRY         where it starts,
; ENTRY_MAP     with this in CPU_PORT,
; ENTRY_FLAGS   and this in the status register
; TAKES_RESTORE whether RESTORE could lead into it before it is whole
; RESUME        where BASIC goes on if the program returns
; PIECES        how many ZX0 streams "packed" holds, one after another
; PACKED_BYTES  their length
; LOWEST        the lowest address for them at which the unpacked bytes
;               never catch up with those still to be read
; TAIL_BYTES    the length of "tail": the program's last bytes, unpacked
;=======================================================================

CPU_PORT        = $01
MAP_RAM         = $34           ; 64 KB of RAM
MAP_IO          = $35           ; RAM and the chips
MAP_KERNAL      = $36           ; RAM up to IO
BASIC_ENDS      = $2d           ; of the program, its variables, its arrays
BASIC_TEXT      = $7a           ; the character that BASIC is reading
LOAD_END        = $ae
STACK           = $0100
STACK_IN_USE    = $01ee         ; from here up: SYS, and three calls of ours
BASIC_START     = $0801
IO              = $d000
NMI_TIMER       = $dd04         ; timer A of CIA 2
NMI_FLAGS       = $dd0d
NMI_CONTROL     = $dd0e
NMI_VECTOR      = $fffa
TOKEN_SYS       = $9e

; The packed bytes move up if the program would run over them; if not,
; they are copied onto themselves.
MOVES           = (ADDRESS < packed_end)&(LOWEST > packed)
SOURCE          = packed+(MOVES*(LOWEST-packed))
USES_HIGH_RAM   = (END > IO).((SOURCE+PACKED_BYTES) > IO)
LOCKS_NMI       = USES_HIGH_RAM.TAKES_RESTORE

        *= BASIC_START
        .word basic_end, 10     ; 10 SYS2061
        .byte TOKEN_SYS
        .text "2061"
line_end
        .byte 0
basic_end
        .word 0
        .assert * == 2061

        sei

; RESTORE does nothing while CIA 2 holds the NMI line low. So cause one NMI,
; and leave it unacknowledged until the program is whole.
        .if LOCKS_NMI
        lda #<ignore
        sta NMI_VECTOR
        lda #>ignore
        sta NMI_VECTOR+1
        lda #MAP_IO
        sta CPU_PORT
        ldx #0
        stx NMI_TIMER
        stx NMI_TIMER+1
        lda #$81                ; the timer may interrupt
        sta NMI_FLAGS
        lda #$19                ; load it, and run it once
        sta NMI_CONTROL
        lda #$7f                ; then put both back as they were
        dex
        stx NMI_TIMER
        stx NMI_TIMER+1
        sta NMI_FLAGS
        .endif

        .if USES_HIGH_RAM
        lda #MAP_RAM
        .else
        lda #MAP_KERNAL
        .endif
        sta CPU_PORT

; Leave BASIC as a LOAD of the program itself would.
        .if ADDRESS == BASIC_START
        ldx #4
ends    lda #>(END&$ffff)
        sta BASIC_ENDS+1,x
        ldy #<END
        sty BASIC_ENDS,x
        dex
        dex
        bpl ends
        .else
        lda #>(END&$ffff)
        ldy #<END
        .endif
        sty LOAD_END
        sta LOAD_END+1
        .if RESUME != line_end
        lda #<RESUME
        sta BASIC_TEXT
        lda #>RESUME
        sta BASIC_TEXT+1
        .endif

        ldx #unpacker_end-STACK
install lda unpacker-1,x
        sta !STACK-1,x
        dex
        bne install

LAST_PAGE = (PACKED_BYTES-1)&$ff00
        ldx #(LAST_PAGE/256)+1
        ldy #<PACKED_BYTES
move    dey
move_from
        lda packed+LAST_PAGE,y
move_to sta SOURCE+LAST_PAGE,y
        tya
        bne move
        dec move_from+2
        dec move_to+2
        dex
        bne move
        ldy #<ADDRESS
        jmp piece
        .if LOCKS_NMI
ignore  rti
        .endif

unpacker *= STACK
        .offs unpacker-*

;-----------------------------------------------------------------------
; piece: unpack one ZX0 stream (version 1), and then the next.
;
; A stream is runs of three kinds, each after a flag bit:
;
;   literals    flag 0 after a match: a length, and that many bytes
;   repeat      flag 0 after literals: a length; copy from the last offset
;   match       flag 1: an offset, and a length less one
;
; It opens with literals, without their flag. Flags and numbers are read
; from bytes of bits that lie among the other bytes.
;
; In:       Y       the low byte of the next address to write, throughout
; Cost:     about 42 cycles a literal, 21 a copied byte and 130 a run
;-----------------------------------------------------------------------
piece   lda #$80                ; empty: only the sentinel bit
        sta bits
        lda #$ff                ; the first offset is -1
        sta copy_from+1
        sta offset_high+1

literals
        jsr length
literal jsr fetch               ; X and `pages` count the bytes
literal_to
        sta !ADDRESS&$ff00,y
        iny
        bne literal_next
        jsr next_page
literal_next
        dex
        bne literal
        dec pages
        bpl literal
        inc pages
        asl bits
        bcs match
        jsr length

; Copy X bytes (0 is 256), and then `pages` more pages. The low byte of
; copy_from is that of the negative offset, so Y serves both addresses.
copy    lda copy_to+2
        clc
offset_high
        adc #$ff                ; set by `piece` and `match`
        sta copy_from+2
copy_from
        lda $ffff,y
copy_to sta !ADDRESS&$ff00,y
        iny
        bne copy_next
        jsr next_page
copy_next
        dex
        bne copy_from
        dec pages
        bpl copy_from
        inc pages
        asl bits
        bcc literals

; The offset is 128 times a number, less the top 7 bits of a byte.
match   jsr number
        eor #$ff
        adc #0                  ; C is set: A = -number
        beq piece_done          ; 256 ends the stream
        sec
        ror a
        sta offset_high+1
        jsr fetch
        ror a
        sta copy_from+1
        lda #1
        jsr number_on           ; that byte's bit 0 is the length's first
        tax
        inx
        bcs copy                ; always

piece_done
        sta pages
        dec pieces
        bne piece

        .if TAIL_BYTES
        ldx #TAIL_BYTES-1
finish  lda tail,x
        sta END-TAIL_BYTES,x
        dex
        bpl finish
        .endif
        .if USES_HIGH_RAM&(ENTRY_MAP == MAP_RAM)
        inc CPU_PORT            ; to MAP_IO
        bit NMI_FLAGS
        dec CPU_PORT            ; to MAP_RAM
        .else
        lda #ENTRY_MAP
        sta CPU_PORT
        .if LOCKS_NMI
        bit NMI_FLAGS
        .endif
        .endif
        lda #ENTRY_FLAGS
        pha
        lda #0                  ; the registers as SYS leaves them
        tax
        tay
unpacked
        plp
        jmp ENTRY

;-----------------------------------------------------------------------
; length: read a number as a count for the loops above.
;
; Out:      X, pages
; Clobbers: A
; Cost:     number, and at most 22 cycles
;-----------------------------------------------------------------------
length  jsr number
        tax
        bne length_done
        dec pages
length_done
        rts

;-----------------------------------------------------------------------
; number: read an Elias gamma number. It starts as 1; a 0 bit says that
; one more binary digit follows, and a 1 bit ends it.
;
; Digits and flags always fall at odd places in the bytes of bits, so only
; the bit that says whether to go on can find a byte used up.
;
; In:       pages   0
; Out:      A       the low byte, with the high byte in pages
;           C       set
; Clobbers: X
; Cost:     20 cycles, 23 a digit, and 35 for each byte of bits
;-----------------------------------------------------------------------
number  lda #1
        bne number_more         ; always
number_digit
        asl bits
        rol a
        rol pages
number_more
        asl bits
        bne number_on
        tax
        jsr fetch
        rol a                   ; C is set, and becomes the sentinel
        sta bits
        txa
number_on
        bcc number_digit
        rts

; fetch: A = the next packed byte. Keeps X, Y and C. 19 cycles.
fetch   lda SOURCE
        inc fetch+1
        bne fetched
        inc fetch+2
fetched rts

; next_page: Y has wrapped, so move every address that it indexes.
next_page
        inc literal_to+2
        inc copy_to+2
        inc copy_from+2
        rts

bits    .byte 0
pages   .byte 0
pieces  .byte PIECES
        .if TAIL_BYTES
tail    .binary "tail"
        .endif
unpacker_end
        .assert * <= STACK_IN_USE, "the unpacker runs into the stack"

        .offs 0
        *= unpacker+unpacker_end-STACK
packed  .binary "packed"
packed_end
