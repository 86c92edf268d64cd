;=======================================================================
; The history's records, in the ring: reading and writing one.
;
; A record is read from its kind down. But for KEPT_CELL, it has a header:
; the length of its cells, the generation, the rule and edges, and the
; field's state. A field's cells follow, unless it is the fill of a seed.
; Every routine here clobbers A, X, Y and scratch.
;=======================================================================

HAS_FIELD       = $40           ; bits of a kind
OF_THE_RUN      = $80           ; it lies above the start, and is no change to undo

KEPT_CELL       = 1             ; a cell that a stroke inverted
KEPT_STROKE     = 2             ; the header from before a stroke's first cell
KEPT_LATER      = 3             ; a field that was replaced, and that a replay gives
KEPT_BEFORE     = HAS_FIELD     ; a field that was replaced
KEPT_START      = HAS_FIELD+1   ; an edited field that has begun to run
KEPT_TURN       = OF_THE_RUN    ; another rule or other edges, from here on
KEPT_RESEED     = OF_THE_RUN+HAS_FIELD ; the attract mode's field
KEPT_CHECKPOINT = OF_THE_RUN+HAS_FIELD+1 ; a generation, which may be dropped

; How record_write is to keep one.
IN_ANY_CASE     = $00
IF_ROOM         = $40           ; only if that costs neither the start nor a drawing
ABORTABLY       = $80           ; a key may abandon it

; Room for the largest stamp of the library, so that no question cuts one
; short. A record that is kept IF_ROOM leaves a page before a drawing.
STROKE_ROOM     = 255

        #busy_variables
record_depth    *= *+2          ; of the last byte of the record that was read
write_kind      *= *+1
write_bytes     *= *+2          ; the room that it needs
        #variables
write_how       *= *+1
        #corner_variables HEADER_CORNER
record_kind     *= *+1
record_length   *= *+2
record_generation *= *+4
record_rule     *= *+RULE_STATE
record_state    *= *+STATE_BYTES
HEADER_BYTES    = *-record_kind
        .assert * <= NMI_VECTOR
        #code

;-----------------------------------------------------------------------
; record_top: read the header of the record on top of the stack.
; record_below: the same for the one below the last that was read.
;
; Out:      A, record_kind  its kind, with Z and N to match; 0 if it is gone
;           the ring is ready to pop its cells
; Cost:     at most 1,300 cycles
;-----------------------------------------------------------------------
record_top
        lda #0
        sta record_depth
        sta record_depth+1
record_below
        .block
        lda record_depth
        ldx record_depth+1
        jsr ring_seek
        jsr ring_pop
        sta record_kind
        ldx #0
        cmp #KEPT_CELL
        bne header
        lda #1+POINT_BYTES
        bne last                ; always

header  jsr ring_pop
        sta record_kind+1,x
        inx
        cpx #HEADER_BYTES-1
        bne header
        lda #HEADER_BYTES
        ldx #0
        jsr deeper
        bcc gone
        lda record_length
        ldx record_length+1
last    jsr deeper
        lda record_kind
        bcs done
gone    lda #0
        sta record_kind
done    rts

; Adds A, X to record_depth, and sets C if the ring still holds that much.
deeper  clc
        adc record_depth
        sta record_depth
        txa
        adc record_depth+1
        sta record_depth+1
        lda ring_size
        cmp record_depth
        lda ring_size+1
        sbc record_depth+1
        rts
        .bend

;-----------------------------------------------------------------------
; record_start: read down to the start of the run.
; record_start_below: the same from the last record that was read.
;
; Out:      Z       set if it is gone
;-----------------------------------------------------------------------
record_start
        jsr record_top
-       beq +
        cmp #KEPT_START
        bne record_start_below
        tax
+       rts
record_start_below
        jsr record_below
        jmp -

; record_drop: forget the last record that was read, and all above it.
record_drop
        lda #0
        sec
        sbc record_depth
        tay
        lda #0
        sbc record_depth+1
        tax
        tya
        jmp ring_move

; record_age: compare its generation with the one on show, as cmp would.
record_age
        #compare_long record_generation, generation
        rts

;-----------------------------------------------------------------------
; record_keep: push a record of kind A for the field on show, in any case.
; record_write: the same as X says.
;
; It is measured first, unless there is room for any field, so that the
; oldest records give way only as far as they must.
;
; Out:      C       set if it is not kept
; Cost:     cells_keep, once or twice
;-----------------------------------------------------------------------
RING_OUTGROWN   = (LARGEST_CELLS+HEADER_BYTES) > RING_BYTES ; by some fields
record_keep
        ldx #IN_ANY_CASE
record_write
        .block
        sta write_kind
        stx write_how
        .if HISTORY_HAS_GAPS
        jsr figures_known       ; no cell takes more than a byte
        bne any
        lda population
        clc
        adc #<(MOST_MASKS+HEADER_BYTES)
        tay
        lda population+1
        adc #>(MOST_MASKS+HEADER_BYTES)
        tax
        tya
        jsr room_free
        bcc any
        jmp write
any
        .endif
        lda #<(LARGEST_CELLS+HEADER_BYTES)
        ldx #>(LARGEST_CELLS+HEADER_BYTES)
        jsr room_free
        .if RING_OUTGROWN
        bcc large
        jmp write
large   lda ring_size           ; an empty ring has nothing to lose by a try
        ora ring_size+1
        ora ring_top+1
        ora redo_ready
        bne measure
        jsr ring_open
        jsr push
        cpx #>RING_BYTES
        bcs measured
        bcc written             ; always
        .assert LARGEST_CELLS < ((2*RING_BYTES)-512)
        .else
        bcs write
        .endif
measure jsr ring_measure
        jsr push
measured
        bit write_how
        bvc needed
        jsr room_free
        bcs write
        jsr record_start
        bne start
        sec                     ; only free room will do
done    rts
start   ldx #record_depth-ring_top
        jsr room_above
        bcc refused
        inc write_bytes+1
        jsr room_above_drawing
        dec write_bytes+1
        bcs forget
refused sec
        rts

needed
        .if RING_OUTGROWN
        jsr room_free
        lda write_bytes+1
        cmp #>RING_BYTES
        bcc possible
        bit write_kind
        bmi refused             ; a checkpoint is not worth the whole history
        bit field_flags
        bvs ask
        ldy write_kind
        cpy #KEPT_BEFORE
        bne possible            ; a start that nobody drew
ask     #message "Too large to undo. Go on? "
        jsr room_agreed
        jmp forget
possible
        lda write_bytes
        ldx write_bytes+1
        .endif
        jsr room_ask
forget  jsr room_make
        .if RING_OUTGROWN
        bcc refused
        .endif
write   jsr ring_open
        jsr push
written jsr ring_commit
        jsr redo_forget
        bit write_kind          ; is it a drawing, and the only one that is unsaved?
        bvc kept
        bit field_flags
        bvc kept
        .assert FIELD_DRAWN == $40
        lda ring_guard
        ora ring_guard+1
        bne kept
        jsr record_top
        lda record_depth
        ldx record_depth+1
        jsr ring_protect
kept    clc
        rts

; Pushes the record, and returns its length in A, X.
push    bit write_kind
        bvc header
        lda field_density
        bne header
        lda write_how
        and #ABORTABLY
        sta step_abortable
        jsr cells_keep
        lsr step_abortable
header  jsr ring_pushed
        sta record_length
        stx record_length+1
        lda write_kind
        sta record_kind
        #copy_bytes generation, record_generation, 4
        #copy_bytes rule_birth, record_rule, RULE_STATE
        #copy_bytes field_state, record_state, STATE_BYTES
        ldx #HEADER_BYTES-1
-       lda record_kind,x
        jsr ring_push
        dex
        bpl -
        jmp ring_pushed
        .bend

;-----------------------------------------------------------------------
; room_free: set C if A, X bytes fit without any record giving way.
; room_above_drawing: if write_bytes fit, and leave every unsaved drawing.
; room_above: and leave the depth in the word X bytes after ring_top.
;
; Out:      write_bytes  room_free: A, X
;           room_left    the depth that such a record leaves
;-----------------------------------------------------------------------
room_left       = scratch

room_free
        sta write_bytes
        stx write_bytes+1
        ldx #ring_size-ring_top
        .byte SKIP_WORD
room_above_drawing
        ldx #ring_guard-ring_top
room_above
        .assert (record_depth-ring_top) < 256
        lda #<RING_BYTES
        sec
        sbc write_bytes
        sta room_left
        lda #>RING_BYTES
        sbc write_bytes+1
        sta room_left+1
        bcc +
        lda room_left
        cmp ring_top,x
        lda room_left+1
        sbc ring_top+1,x
+       rts

;-----------------------------------------------------------------------
; room_ask: ask before A, X more bytes push an unsaved drawing out. Leaves
; by `resume`, paused, unless the user agrees.
; room_ask_little: the same for A bytes.
;-----------------------------------------------------------------------
room_ask_little
        ldx #0
room_ask
        .block
        jsr room_free
        lda ring_guard
        ora ring_guard+1
        beq room_done
        jsr room_above_drawing
        bcs room_done
        jsr cells_flush
        #message "Undo full. Forget a drawing? "
        .bend
room_agreed                     ; the same once a question has been asked
        .block
        jsr ask_agreed
        beq agreed
        jsr mode_pause
        jmp resume
agreed  jmp ring_unguard
        .bend
room_done
        rts

;-----------------------------------------------------------------------
; room_make: let the oldest records give way to write_bytes.
;
; Out:      C       clear if that is more than the whole ring, which is
;                   then empty, since the rest would not follow from it
;-----------------------------------------------------------------------
room_make
        ldx #ring_size-ring_top
        jsr room_above
        bcs room_done
        lda room_left
        ldx room_left+1
        .if RING_OUTGROWN
        sec
        bpl +
        lda #0
        tax
        clc
        .endif
+       jmp ring_shorten
