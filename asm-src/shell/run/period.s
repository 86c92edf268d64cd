;=======================================================================
; Finding the field's period, by comparing its cells with a checkpoint.
;
; Most generations are told from the checkpoint by one row, the witness.
; Where a checkpoint would cost the start, the search has only a witness
; at first, and keeps one once that row has come round. Every routine here
; clobbers A, X and Y.
;=======================================================================

LONGEST_PERIOD  = 1000
PERIOD_TRIES    = 2             ; the field may settle during the first

        #busy_variables
period_age      *= *+2          ; generations since the one that is compared with
period_unkept   *= *+1          ; bit 7: that one has no checkpoint
        #variables
period_patience *= *+2          ; the age at which to start again
period_tries    *= *+1
        #rare_variables
period_mode     *= *+1          ; run_mode before the search
        #code

; command_period: run flat out until the field comes round again.
command_period
        jsr brush_lay
        jsr say_seeking
        lda #PERIOD_TRIES
        sta period_tries
        lda run_mode
        sta period_mode
        lda #SEEK_PERIOD
        jsr seek_set
        jmp mode_run

; period_report: say what the search has found, and run on if it began so.
period_report
        .block
        lda period_mode
        jsr mode_set
        lda period_tries
        bne found
        #message "No period up to 1000"
done    rts
found
        .if SHIPS
        lda ship_named
        beq same
        jmp ship_report
same
        .endif
        .if RING_OUTGROWN
        bit period_unkept
        bpl period
        #message "Too large to find its period"
        rts
        .endif
period  jsr say
        .screen TITLE_INK, "Period ", TEXT_END
        jsr period_found
        lda period_age
        .if SHIPS
        jmp print_word
        .else
        jsr print_word
        lda period_age          ; long enough for one at c/2 to come round?
        cmp #2*min(WIDTH, HEIGHT)
        bcs ships
        lda period_age+1
        beq done
ships   #words "; ship speeds"
        jmp print_big_fields
        .endif
        .bend

; period_found: period_age is the field's period. Leaves its high byte in X.
period_found
        lda period_age
        ldx period_age+1
        jmp ending_period

; period_search: period_watch, and if the field has not come round, ship_watch.
        .if SHIPS
period_search
        jsr period_watch
        bcs +
        lda period_age
        jmp ship_watch
+       rts
        .else
period_search   = period_watch
        .endif

;-----------------------------------------------------------------------
; period_watch: compare one more generation. When its patience is out, count
; a try and start again from this one, with twice as much up to LONGEST_PERIOD.
; period_begin: make this the generation to compare with.
; period_begin_for: the same with a patience of A, X.
;
; Out:      C       set if the field has come round, after period_age
; Needs:    the engine is running, between two steps
; Cost:     witness_same; now and then cells_compare, which a key may abandon
;-----------------------------------------------------------------------
period_watch
        .block
        #inc_word period_age
        jsr witness_same
        bne differs
        bit period_unkept
        bpl compare
        bit seeking
        bvc differs             ; the attract mode can do without
        ldx #IN_ANY_CASE+ABORTABLY
        .if RING_OUTGROWN
        jsr period_keep         ; if even that fails, end the search
        lda period_unkept
        asl a
        rts
        .else
        bne period_keep         ; always
        .endif

compare clc
        jsr pass
        bne differs
        sec
        jsr pass
        bne differs
        sec
        rts

pass    php
        jsr record_top
        #allow_abort
        plp
        jsr cells_compare
        php
        lsr step_abortable
        plp
        rts

differs lda period_age
        cmp period_patience
        lda period_age+1
        sbc period_patience+1
        bcc period_done
        dec period_tries
        lda period_patience
        asl a
        tay
        lda period_patience+1
        rol a
        tax
        tya
        cpx #>LONGEST_PERIOD
        bcc period_begin_for
        .bend
period_begin
        lda #<LONGEST_PERIOD
        ldx #>LONGEST_PERIOD
period_begin_for
        sta period_patience
        stx period_patience+1
        ldx #IF_ROOM+ABORTABLY
period_keep
        jsr history_checkpoint
        ror period_unkept
        jsr witness_take
        lda #0
        sta period_age
        sta period_age+1
        .if SHIPS
        lda period_unkept       ; only O looks for a ship, and only in a checkpoint
        ora seeking
        jsr ship_begin
        .endif
        clc
period_done
        rts
