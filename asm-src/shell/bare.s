;=======================================================================
; The bare shell: the engine and its picture, with no counters, colour,
; keys or interrupts. It runs until the machine is reset.
;=======================================================================

;-----------------------------------------------------------------------
; shell_start: take the machine over and run generations for ever.
;
; Cost:     9 cycles a generation on top of engine_step
;-----------------------------------------------------------------------
shell_start
        jsr cpu_check
        sei
        cld
        #set_word NMI_VECTOR, ignore_restore
        lda #MAP_IO
        sta CPU_PORT
        jsr field_begin
        jsr engine_start
gen_done
        jsr engine_step
        jmp gen_done

ignore_restore
        rti

;-----------------------------------------------------------------------
; view_update: show what view_control, view_memory and view_bank name.
;
; Clobbers: A
; Cost:     27 cycles
;-----------------------------------------------------------------------
view_update
        #show_engine
        rts
