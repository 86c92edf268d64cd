;=======================================================================
; Whether the field is running. The main loop and `resume` act on it.
;=======================================================================

MODE_RUNNING    = $00
MODE_STEPPING   = $40           ; to pause after this generation
MODE_PAUSED     = $80

        #busy_variables
run_mode        *= *+1
        #code

;-----------------------------------------------------------------------
; mode_run, mode_step, mode_pause: set run_mode. mode_set: to A.
;
; Out:      A       run_mode
;-----------------------------------------------------------------------
mode_run
        lda #MODE_RUNNING
        .byte SKIP_WORD
mode_step
        lda #MODE_STEPPING
        .byte SKIP_WORD
mode_pause
        lda #MODE_PAUSED
mode_set
        sta run_mode
        rts
