;=======================================================================
; The history: the start of the run, and what each change replaced.
;
; From the bottom up, it is each change (KEPT_BEFORE, KEPT_LATER, or
; KEPT_STROKE and its cells), and a KEPT_START wherever the changed field
; has run. Above a start lie the records OF_THE_RUN. Unless FIELD_EDITED is
; set, the field on show follows from the last start and those.
;
; Nothing is written until it is needed: the start and a new rule when the
; field runs. Going back drops nothing, so a replay finds its turns;
; history_trim drops them once another future begins.
;
; Every routine here clobbers A, X, Y and scratch.
;=======================================================================

; field_flags
FIELD_EDITED    = $80           ; it has changed since it last ran
FIELD_DRAWN     = $40           ; by hand, and no file has it so
OLDER_UNSAVED   = $02           ; ring_guard covers a drawing of an earlier field
FIELD_CLEARED   = $01           ; by CLR, which B undoes too

        #busy_variables
field_state
field_flags     *= *+1
field_density   *= *+1          ; not 0: the field is the fill of this density
field_seed      *= *+2          ; and seed
STATE_BYTES     = *-field_state
redo_ready      *= *+1          ; not 0: there is a way back from an undo
        #variables
stroke_open     *= *+1          ; not 0: the records on top are this stroke's
        #rare_variables
redo_generation *= *+4          ; where a redo goes back to, with ring_marked
redo_rule       *= *+RULE_STATE
        #code

;-----------------------------------------------------------------------
; history_trim: drop the checkpoints, and the turns that are not yet past.
;-----------------------------------------------------------------------
-       jsr record_drop
history_trim
        jsr record_top
        cmp #KEPT_CHECKPOINT
        beq -
        cmp #KEPT_TURN
        bne history_done
        jsr record_age
        bcs -
history_done
        rts

; history_to_start: drop every record OF_THE_RUN. Out: as record_top.
-       jsr record_drop
history_to_start
        jsr record_top
        bmi -
        rts

;-----------------------------------------------------------------------
; field_changing: keep the field that is about to be replaced. If it has
; run, and would cost the start or a drawing, only its generation is kept.
; field_passing: the same, but quickly: never its cells if a replay would do.
;-----------------------------------------------------------------------
PASSES          = COLLECTED&(OPEN_FIELD == 0) ; the plane is quick in any case
        .if PASSES
field_passing
        lda #0
        .byte SKIP_WORD
        .endif
field_changing
        .block
        .if PASSES
        lda #IF_ROOM
        sta how
        .endif
        jsr engine_stop
        jsr history_trim
        bit field_flags
        bmi whole
        jsr record_age
        bne run
        bit record_kind
        bvs later               ; the record on top is this very field
run     jsr record_start
        beq whole
        lda #KEPT_BEFORE
how             = *+1           ; patched above
        ldx #IF_ROOM
        .if PASSES
        beq later
        .endif
        jsr record_write
        bcc history_done
later   lda #KEPT_LATER
        .byte SKIP_WORD
whole   lda #KEPT_BEFORE
        jmp record_keep
        .bend

;-----------------------------------------------------------------------
; field_cleared, field_loaded: the cells have been replaced in that way,
; after field_changing. The field is a generation 0.
; field_filled: the same by field_random.
;-----------------------------------------------------------------------
field_cleared
        lda #FIELD_EDITED+FIELD_CLEARED
        .byte SKIP_WORD
field_loaded
        lda #FIELD_EDITED
        ldx #0
        stx field_density
        .byte SKIP_WORD
field_filled
        lda #FIELD_EDITED
        ldx ring_guard
        bne +
        ldx ring_guard+1
        beq ++
+       ora #OLDER_UNSAVED
+       sta field_flags
        jmp figures_new

; field_random: fill the field from a new seed, with A cells in 256 alive.
field_random
        sta field_density
        lda CIA2_TIMER_A        ; stir in when the key was pressed
        eor random_state
        ora #1                  ; a state of 0 would stay 0
        sta field_seed
        lda frame_count
        eor random_state+1
        sta field_seed+1
        #window_reset
        jmp cells_fill

; field_reseed: the same for the attract mode, which leaves the start alone.
field_reseed
        pha
        jsr history_to_start
        lda #HEADER_BYTES
        jsr room_ask_little
        pla
        jsr field_random
        jsr figures_new
        lda #KEPT_RESEED
        jmp record_keep

        .if COLLECTED
; field_exhibited: the attract mode has put other cells on the field. Sets C
; if keeping them would cost the start or a drawing.
field_exhibited
        jsr history_to_start
        lda #0
        sta field_density
        jsr figures_new
        lda #KEPT_RESEED
        ldx #IF_ROOM
        jmp record_write
        .endif

;-----------------------------------------------------------------------
; stroke_cell: invert the cell at the point, as part of a stroke.
; stroke_end: the next cell is to begin a new one. Clobbers only A.
;
; Cost:     cell_flip and about 600 cycles, and 3,000 more for the first
;-----------------------------------------------------------------------
stroke_cell
        .block
        lda stroke_open
        bne cell
        jsr history_trim
        lda #STROKE_ROOM
        jsr room_ask_little
        lda #KEPT_STROKE
        jsr record_keep
cell    lda #1+POINT_BYTES
        jsr room_ask_little
        jsr room_make
        jsr ring_open
        jsr point_push
        lda #KEPT_CELL
        sta stroke_open
        jsr ring_push
        jsr ring_commit
        jmp cell_flip
        .bend

; redo_forget: the same, and no undo can be taken back any more.
redo_forget
        lda #0
        sta redo_ready
stroke_end
        lda #0
        sta stroke_open
        rts

;-----------------------------------------------------------------------
; field_drawn: cells have been changed by hand. Show them.
;-----------------------------------------------------------------------
field_drawn
        jsr cells_flush
        lda field_flags
        and #OLDER_UNSAVED
        ora #FIELD_EDITED+FIELD_DRAWN
        sta field_flags
        lda #0
        sta field_density
        jmp figures_edited

; field_saved: a file holds the field on show. If that is a drawing, its
; earlier drafts need no more guarding.
field_saved
        lda field_flags
        and #FIELD_DRAWN
        beq +
        eor field_flags
        sta field_flags
        and #OLDER_UNSAVED
        bne +
        jmp ring_unguard
+       rts

; drawing_unsaved: clear Z if a drawing would be lost with the program.
drawing_unsaved
        lda field_flags
        asl a
        and field_flags
        and #FIELD_EDITED
        .assert FIELD_EDITED == (2*FIELD_DRAWN)
        ora ring_guard
        ora ring_guard+1
        rts

;-----------------------------------------------------------------------
; history_run: the field is about to run into a new future. Keep it as the
; start if it is edited, or else note a new rule. A key may abandon it.
; history_replay: it is about to run as it has before.
;-----------------------------------------------------------------------
history_run
        .block
        bit field_flags
        bmi other
        jsr record_top          ; the checkpoints stay true if nothing is different
look    cmp #KEPT_CHECKPOINT
        bne below
        jsr record_below
        jmp look
below   tax
        beq other
        cmp #KEPT_TURN
        bne past
        jsr record_age
        bcs other
past    jsr same_rule
        bmi kept

other   jsr history_trim
        lda #KEPT_START
        bit field_flags
        bmi keep
        jsr same_rule
        bmi kept
        lda #KEPT_TURN
keep    ldx #ABORTABLY
        jsr record_write
kept    jsr redo_forget
        jmp history_replay

; Sets N if the record that was read has the rule and edges in force.
same_rule
        ldx #RULE_STATE
byte    dex
        bmi done
        lda record_rule,x
        cmp rule_birth,x
        beq byte
        txa
done    rts
        .bend
history_replay
        lda #0
        sta field_density
        lda #OLDER_UNSAVED
field_flags_keep                ; only those in A
        and field_flags
        sta field_flags
        rts

;-----------------------------------------------------------------------
; history_checkpoint: keep the running field as the only checkpoint, as X says.
;
; Out:      C       set if it is not kept
;-----------------------------------------------------------------------
history_checkpoint
        txa
        pha
-       jsr record_top
        cmp #KEPT_CHECKPOINT
        bne +
        jsr record_drop
        jmp -
+       pla
        tax
checkpoint_write
        lda #KEPT_CHECKPOINT
        jmp record_write

;-----------------------------------------------------------------------
; history_milestone: keep it as one more checkpoint, if there is room. Those
; on top that are not of the last A generations give way, unless the start is
; gone and there is nothing else to replay from.
;-----------------------------------------------------------------------
history_milestone
        .block
        pha
        jsr record_start
        beq keep
top     jsr record_top
        cmp #KEPT_CHECKPOINT
        bne keep
        lda generation
        sec
        sbc record_generation
        sta scratch
        lda generation+1
        sbc record_generation+1
        bne drop
        pla
        pha
        cmp scratch
        bcs keep
drop    jsr record_drop
        jmp top
keep    pla
        ldx #IF_ROOM+ABORTABLY
        bne checkpoint_write    ; always
        .bend

;-----------------------------------------------------------------------
; record_show: bring back what the last record that was read holds: a
; cell, or a header's generation and state with any field. The rule stays.
;-----------------------------------------------------------------------
record_show
        .block
        lda record_kind
        cmp #KEPT_CELL
        bne header
        jsr point_pop
        jmp cell_flip

header  jsr cells_flush
        jsr generation_restore
        #copy_bytes record_state, field_state, STATE_BYTES
        bit record_kind
        bvc shown
        lda field_density
        beq cells
        jsr cells_fill
        jmp filled
cells   jsr cells_restore
filled  lda record_kind
        cmp #KEPT_BEFORE
        beq shown
        lda #OLDER_UNSAVED+FIELD_DRAWN ; the record is the field to run from
        jsr field_flags_keep
shown   jsr stroke_end
        jmp figures_replaced
        .bend

;-----------------------------------------------------------------------
; redo_mark: before an undo, note the way back to the field on show,
; unless one is noted. An edited field has to be kept for that.
;
; Out:      C       set if there is no room
;-----------------------------------------------------------------------
redo_mark
        .block
        clc
        lda redo_ready
        bne done
        bit field_flags
        bpl mark
        lda #KEPT_START
        ldx #IF_ROOM
        jsr record_write
        bcs done
mark    jsr ring_mark
        #copy_bytes generation, redo_generation, 4
        #copy_bytes rule_chosen, redo_rule, RULE_STATE
        inc redo_ready
        clc
done    rts
        .bend

; redo_return: bring back the history and the rule that redo_mark noted.
; A replay to redo_generation then gives the field.
redo_return
        jsr ring_return
        #with_rule rule_choose, redo_rule
        jsr history_replay
        jmp redo_forget
