;=======================================================================
; The history: the start of the run, and what each change replaced.
;
; It is a stack of records in a ring of pages, so the oldest are
; forgotten when it is full. A record ends with its kind, and is read
; from there down:
;
;   KEPT_CELL    y and x of a cell that a stroke inverted
;   KEPT_STROKE  a header, from before the stroke's first cell
;   KEPT_LATER   a header, for a field that a replay of the start gives
;   KEPT_BEFORE  a header and the field that a change replaced
;   KEPT_START   the same for an edited field that has begun to run
;   KEPT_TURN    the same where a run turned: a new rule, or a reseed
;
; A header is `generation` and the bytes from rule_birth to field_edits.
; A field is its rows without their empty ends, or nothing if the header
; has the seed of a fill. Unless field_edits is set, the field on show
; has run from the start on top of the stack, or from the last turn above it.
;
; field_ptr walks the stack. Every routine here clobbers A, X and Y,
; unless it says otherwise.
;=======================================================================

KEPT_CELL       = 1             ; + the high byte of x
KEPT_STROKE     = 3
KEPT_LATER      = 4
KEPT_BEFORE     = 5
KEPT_START      = 6
KEPT_TURN       = 7

; The ring goes on beneath I/O if it ends there but starts far below.
HISTORY_SPLIT   = (HISTORY_END > IO_AREA)&(HISTORY_RAM < ENGINE_RAM)
HISTORY_GAP     = HISTORY_SPLIT*(IO_AREA-ENGINE_RAM)
HISTORY_PAGES   = (HISTORY_END-HISTORY_RAM-HISTORY_GAP)/256

; What the ring is sure to keep besides the largest record.
SPARE_BYTES     = ((HISTORY_PAGES-1)*256)-((ROW_BYTES+2)*HEIGHT)-RECORD_BYTES-1
        .assert SPARE_BYTES >= 256

; #beneath_io "instruction": runs it with I/O banked out, if the history
; needs that. Keeps the flags.
beneath_io .macro
        .if HISTORY_END > IO_AREA
        php
        sei
        dec CPU_PORT
        @1
        inc CPU_PORT
        plp
        .else
        @1
        .endif
        .endm

;-----------------------------------------------------------------------
; history_open: point field_ptr at the top of the stack.
; history_commit: make field_ptr its top, which ends any stroke.
;
; Out:      A       0, with Z to match
; Clobbers: A
; Cost:     30 cycles; 26
;-----------------------------------------------------------------------
history_open
        #copy_word history_top, field_ptr
        lda #0
        sta history_passed
        sta history_lost
        rts

history_commit
        #copy_word field_ptr, history_top
        lda #0
        sta stroke_open
        rts

;-----------------------------------------------------------------------
; history_push: add A to the stack.
;
; Keeps:    X
; Cost:     at most 29 cycles, and 17 more beneath I/O
;-----------------------------------------------------------------------
history_push
        .block
        ldy #0
        .if HISTORY_SPLIT
        bit field_ptr+1
        bmi banked
        sta (field_ptr),y
        .assert ENGINE_RAM == $8000
        bpl stored              ; always
banked
        .endif
        #beneath_io "sta (field_ptr),y"
stored  inc field_ptr
        beq page
        rts
page    ldy field_ptr+1
        jsr after
        sty field_ptr+1
        cpy history_oldest
        bne done
        jsr after
        sty history_oldest
        rts

after   iny                     ; Y = the ring's next page
        .if HISTORY_SPLIT
        cpy #>ENGINE_RAM
        bne ring
        ldy #>IO_AREA
        .endif
ring    cpy #>HISTORY_END
        bne done
        ldy #>HISTORY_RAM
done    rts
        .bend

;-----------------------------------------------------------------------
; history_pop: take a byte from the stack.
; history_skip: pass over A bytes, and take the last of them.
;
; Out:      A       the byte, with Z to match; 0 once the stack is empty
;           history_lost    not 0 from then on
;           history_passed  counts the pages that have been entered
; Keeps:    X
; Cost:     at most 80 cycles
;-----------------------------------------------------------------------
history_pop
        lda #1
history_skip
        .block
        eor #$ff
        sec
        adc field_ptr
        bcs read
        ldy field_ptr+1
        cpy history_oldest
        beq lost
        .if HISTORY_SPLIT
        cpy #>IO_AREA
        bne ring
        ldy #>ENGINE_RAM
        .endif
ring    cpy #>HISTORY_RAM
        bne before
        ldy #>HISTORY_END
before  dey
        sty field_ptr+1
        inc history_passed
read    sta field_ptr
        ldy #0
        #beneath_io "lda (field_ptr),y"
        tay
        rts
lost    sty history_lost
        lda #0
        sta field_ptr
        rts
        .bend

;-----------------------------------------------------------------------
; record_keep: push a record of kind A for the field on show.
;
; A key may abandon it, since the stack has no new top until the end.
;
; Cost:     for each row engine_get_row, 11 cycles for a byte of its empty
;           ends, and history_push and 20 for each other byte
;-----------------------------------------------------------------------
record_keep
        .block
        pha
        cmp #KEPT_BEFORE
        jsr history_open
        bcc header
        lda field_density
        bne header
        sta field_row
        jsr engine_stop

row     ldy field_row
        jsr engine_get_row
        ldx #ROW_BYTES
end     lda row_bits-1,x
        bne cells
        dex
        bne end
        beq width               ; always
cells   stx span_end
        ldx #$ff
first   inx
        lda row_bits,x
        beq first
        txa
        pha
span    lda row_bits,x
        jsr history_push
        inx
        cpx span_end
        bne span
        pla
        jsr history_push
        txa
width   jsr history_push
        jsr field_next
        bcc row

header  lda edges_wrap
        sta field_edges
        ldx #HEADER_STATE-1
state   lda rule_birth,x
        jsr history_push
        dex
        bpl state
        ldx #3
count   lda generation,x
        jsr history_push
        dex
        bpl count
        pla
        .bend
record_end
        lsr step_abortable
        jsr history_push
        lda #0
        sta redo_top+1
        jmp history_commit

;-----------------------------------------------------------------------
; record_cell: note that the cell at the point is about to be inverted,
; as part of a stroke.
;
; Cost:     about 200 cycles, and 700 more for a stroke's first
;-----------------------------------------------------------------------
record_cell
        .block
        lda stroke_open
        bmi done
        bne cell
        lda #KEPT_STROKE
        jsr record_keep
cell    jsr history_open
        lda point+AXIS_Y
        jsr history_push
        lda point+AXIS_X
        jsr history_push
        ldx point+AXIS_X+1
        inx
        txa
        jsr record_end
        inc stroke_open
done    rts
        .bend

;-----------------------------------------------------------------------
; record_top: read the record on top of the stack, as record_pass does.
; record_pass: read the record below field_ptr, and change nothing.
; record_show: read the one on top, and bring back what it holds.
;
; Out:      A, record_kind  its kind, with Z to match; 0 if it is gone
;           record_generation, record_state  its header
;           field_ptr  below it
; Needs:    record_show: the engine is stopped, and record_top has shown
;           that the record is whole
; Cost:     record_pass: at most 200 cycles a row, and 1,000
;-----------------------------------------------------------------------
record_show
        jsr history_open
        sec
        bcs record_read         ; always
record_top
        jsr history_open
record_pass
        clc
record_read
        .block
        ror record_showing
        jsr history_pop
        sta record_kind
        beq done
        cmp #KEPT_STROKE
        bcs header
        tax
        dex
        stx point+AXIS_X+1
        jsr history_pop
        sta point+AXIS_X
        jsr history_pop
        sta point+AXIS_Y
        bit record_showing
        bpl done
        jsr cell_flip
done    lda history_lost
        beq whole
        lda #0
        sta record_kind
whole   lda record_kind
        rts

header  ldx #0
part    jsr history_pop
        sta record_generation,x
        inx
        cpx #RECORD_BYTES
        bne part
        bit record_showing
        bpl field
        #copy_bytes record_generation, generation, 4
        #copy_bytes record_density, field_density, (field_edits-field_density)+1

field   lda record_kind
        cmp #KEPT_BEFORE
        bcc done
        bit record_showing
        bmi show
        lda record_density
        bne done
        ldx #HEIGHT
pass    jsr history_pop         ; where the row's cells end,
        beq passed
        sta span_end
        jsr history_pop         ; and where they begin
        eor #$ff
        sec
        adc span_end
        jsr history_skip
passed  dex
        bne pass
        beq done                ; always

show    lda record_density
        beq rows
        jsr field_fill
        jmp done
rows    jsr field_renew
        lda #HEIGHT
        sta field_row
row     jsr row_clear
        jsr history_pop
        beq put
        tax
        jsr history_pop
        sta span_end            ; going down, it ends at its first byte
span    jsr history_pop
        dex
        sta row_bits,x
        cpx span_end
        bne span
put     dec field_row
        jsr row_put
        lda field_row
        bne row
        jmp done
        .bend

;-----------------------------------------------------------------------
; history_is_large: might one more field push the start out of the ring?
;
; Out:      C       set if so
;-----------------------------------------------------------------------
history_is_large
        .block
        jsr history_open
next    jsr record_pass
        beq measure
        cmp #KEPT_START
        bne next
measure lda history_top
        sec
        sbc field_ptr
        tax
        lda history_passed
        sbc #0
        cpx #<SPARE_BYTES
        sbc #>SPARE_BYTES
        rts
        .bend
