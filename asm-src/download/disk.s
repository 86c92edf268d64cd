;=======================================================================
; The disk's first file. It loads the title, and then the field that is
; chosen there: quickly from a 1541, and through the KERNAL from any other
; drive or after any fault.
;
; `green64 build` supplies build/disk.s, which calls #file for the title
; and for each field. drive.s is the 1541's side, and has the protocol.
; The KERNAL loads this file, so every 40 bytes cost a tenth of a second.
;=======================================================================

        .include "c64.s"
        .include "download/memory.s"

BLOCK           = LOADER_END-$0100 ; as it was received

; CIA2_PORT_A: bit 5 pulls DATA low, and bits 6 and 7 read CLK and DATA.
BUS_FREE        = BANK_0000
BUS_DATA_HELD   = BANK_0000+$20

SECOND          = $ff93
CIOUT           = $ffa8
UNLSN           = $ffae
LISTEN          = $ffb1
LOAD            = $ffd5
COMMAND_CHANNEL = $6f           ; for SECOND
UPLOAD_BYTES    = 32            ; in one command

; #pause cycles: an even number. Keeps every register.
pause   .macro
        .rept \1/2
        nop
        .next
        .endm

; #file letter, start, end, sum, weighted sum: the letter after "green64 "
; in its name, where it belongs, and what `take` must add up to.
file    .macro
        .word \2, \3, \4, \5
        .byte \1
        .endm
FILE_BYTES      = 9

        *= BASIC_START
        .word basic_end, 10     ; 10 SYS2061
        .byte TOKEN_SYS
        .null "2061"
basic_end
        .word 0
        .assert * == PROGRAM_ENTRY
        ldx #0
        .assert *-1 == LOADER_FIELD
        ldy #0
from    lda stored,y
to      sta LOADER,y
        iny
        bne from
        inc from+2
        inc to+2
        lda to+2
        cmp #>BLOCK
        bne from
        jmp start

stored  *= LOADER
        .offs stored-*

;-----------------------------------------------------------------------
; start: start field X, or the one that is chosen on the title if X is 0.
;-----------------------------------------------------------------------
start
        .block
        lda #<ignore            ; RESTORE, while the KERNAL is mapped out
        sta NMI_VECTOR
        lda #>ignore
        sta NMI_VECTOR+1
        txa
        bne field
        jsr load
        lda #(files_end-files)/FILE_BYTES-1
        jsr TITLE_ENTRY
field   jsr load
        #enter_program MAP_BASIC
ignore  rti
        .bend

;-----------------------------------------------------------------------
; load: load and check file X, where 0 is the title. If that cannot be
; done, it says so and returns to its caller's caller, which is BASIC.
;
; Out:      BASIC_END, MAP_IO, and no interrupts
; Clobbers: A, X, Y, pointer
;-----------------------------------------------------------------------
load
        .block
        lda #MAP_KERNAL
        sta CPU_PORT
        ldy #0
        stx pointer
entry   ldx #0                  ; each entry in turn, up to the one wanted
-       lda files,y
        sta wanted,x
        iny
        inx
        cpx #FILE_BYTES
        bne -
        dec pointer
        bpl entry
        lda wanted_letter
        sta name_letter
        lda KERNAL_DEVICE
        cmp #FIRST_DRIVE
        bcs +
        lda #FIRST_DRIVE
        sta KERNAL_DEVICE
+       jsr load_quickly
        jsr check
        beq loaded
        jsr load_slowly
        bcs failed
        jsr check
        bne failed
loaded  lda pointer
        sta BASIC_END
        lda pointer+1
        sta BASIC_END+1
        rts

failed  lda #MAP_BASIC
        sta CPU_PORT
        lda #0                  ; leave BASIC with no program
        sta BASIC_START+1
        sta basic_end-1
        sta basic_end+1
        pla
        pla
        cli
        ldx #missing-texts
        .bend                   ; on into `say`

; say: print the text at texts+X. Clobbers A and X.
say     lda texts,x
        beq +
        jsr CHROUT
        inx
        bne say                 ; always
+       rts

texts
loading .null "{clr}{return} loading..."
missing .null "{return} the file is missing or damaged"

;-----------------------------------------------------------------------
; load_slowly: load the wanted file through the KERNAL, and add it up.
;
; Out:      C       set if the KERNAL failed
; Clobbers: A, X, Y, pointer
; Cost:     2.5 ms a byte from a 1541
;-----------------------------------------------------------------------
load_slowly
        .block
        lda #MAP_KERNAL
        sta CPU_PORT
        ldx #loading-texts
        jsr say
        lda #NAME_BYTES+1
        ldx #<name_stored
        ldy #>name_stored
        jsr SETNAM
        ldx KERNAL_DEVICE
        ldy #0                  ; to the address in X and Y
        jsr SETLFS
        jsr rewind
        tya                     ; 0: load, not verify
        ldx pointer
        ldy pointer+1
        jsr LOAD
        bcs done
        jsr rewind
        jsr unmap
add     lda (pointer),y
        jsr take
        bne add
        clc
done    rts
        .bend

;-----------------------------------------------------------------------
; load_quickly: load the wanted file from a 1541, and add it up. It gives
; up if the drive does not answer or the file ends early, and it never
; stores past the wanted end.
;
; Clobbers: A, X, Y, pointer
; Cost:     70 ms a block, in which the disk turns from one to the next
;-----------------------------------------------------------------------
load_quickly
        .block
        ldx #0
upload  stx write_address
        ldy #write_command-commands
        jsr command
-       lda drive_stored,x
        jsr CIOUT
        inx
        txa
        and #UPLOAD_BYTES-1
        bne -
        jsr UNLSN
        cpx #<((DRIVE_BYTES+UPLOAD_BYTES-1)/UPLOAD_BYTES*UPLOAD_BYTES)
        bne upload
        ldy #execute_command-commands
        jsr command
        jsr UNLSN

        sei
        jsr rewind
        lda VIC_BORDER
        pha
        lda #BUS_DATA_HELD
        sta CIA2_PORT_A
answer  bit CIA2_PORT_A         ; a 1541 takes CLK within a few ms
        bvc answered
        dex
        bne answer
        iny
        cpy #32
        bne answer
        beq finish              ; always

answered
        lda #BLANK_MODE         ; the last bad line comes before the first block
        sta VIC_CONTROL
        ldx #4                  ; past the link and the load address
block   jsr receive
byte    lda BLOCK,x
        jsr unscramble
        jsr take
        beq finish
        lda #GREEN
        sta VIC_BORDER
        sty VIC_BORDER          ; BLACK
        inx
        bne byte
        ldx #2                  ; past the link
        lda BLOCK
        jsr unscramble
        bne block               ; there is a next track

; A drive that is still sending stops when it finds DATA free. The KERNAL
; must not have the bus until CLK has stayed high for longer than a block.
finish  lda #BUS_FREE
        sta CIA2_PORT_A
busy    ldx #4
quiet   lda VIC_CONTROL         ; bit 7 changes twice a frame
-       bit CIA2_PORT_A
        bvc busy
        tay
        eor VIC_CONTROL
        asl a
        tya
        bcc -
        dex
        bpl quiet
        pla
        sta VIC_BORDER
        lda #TEXT_MODE
        sta VIC_CONTROL
        .bend                   ; on into `unmap`

; unmap: take the KERNAL away from over the title. Clobbers A.
unmap   sei
        lda #MAP_IO
        sta CPU_PORT
        rts

;-----------------------------------------------------------------------
; receive: wait for the drive's next block, and put it in BLOCK. The
; comments give each read's cycle from the request.
;
; Out:      Y       0
; Clobbers: A
; Cost:     83 cycles a byte
;-----------------------------------------------------------------------
receive
        .block
        txa
        pha
wait    bit CIA2_PORT_A
        bvc wait
        ldx #BUS_DATA_HELD
        ldy #0
        #pause 4
byte    lda #BUS_FREE
        sta CIA2_PORT_A         ; 0
        .cycles 62, 62
        #pause 14
        lda CIA2_PORT_A         ; 18
        lsr a
        lsr a
        #pause 6
        eor CIA2_PORT_A         ; 32
        lsr a
        lsr a
        #pause 8
        eor CIA2_PORT_A         ; 48
        lsr a
        lsr a
        #pause 6
        eor CIA2_PORT_A         ; 62
        .endcycles
        stx CIA2_PORT_A
        sta BLOCK,y
        #pause 8                ; the drive must be waiting again
        iny
        bne byte
        pla
        tax
        rts
        .bend

;-----------------------------------------------------------------------
; unscramble: turn A as it was received into the byte on the disk. The bus
; inverts it, the port's low bits are mixed into it, and the drive sends
; the outer bits of each nibble in each other's place.
;
; Out:      A, Z
; Clobbers: other_pointer
; Cost:     50 cycles
;-----------------------------------------------------------------------
unscramble
        .block
byte    = other_pointer
differ  = other_pointer+1
        eor #$ff:BUS_FREE:(BUS_FREE>>2)
        sta byte
        lsr a
        lsr a
        lsr a
        eor byte
        and #$11
        sta differ
        asl a
        asl a
        asl a
        ora differ
        eor byte
        rts
        .bend

;-----------------------------------------------------------------------
; take: store A as the file's next byte, and add it up. `sum` is that of
; the bytes, and `weighted` that of every value of `sum`, so that their
; order counts.
;
; In:       Y       0
; Out:      Z       set after the file's last byte
; Clobbers: A
; Cost:     at most 85 cycles
;-----------------------------------------------------------------------
take    sta (pointer),y
        clc
        adc sum
        sta sum
        bcc +
        inc sum+1
        clc
+       adc weighted
        sta weighted
        lda sum+1
        adc weighted+1
        sta weighted+1
        inc pointer
        bne +
        inc pointer+1
+       lda pointer
        cmp wanted_end
        bne +
        lda pointer+1
        cmp wanted_end+1
+       rts

; rewind: get ready for the file's first byte. Out: Y = 0. Clobbers A.
rewind  lda wanted_start
        sta pointer
        lda wanted_start+1
        sta pointer+1
        lda #0
        ldy #4
-       sta sum-1,y
        dey
        bne -
        rts

; check: Z is set if both sums are the wanted ones. Clobbers A and Y.
check   ldy #4
-       lda sum-1,y
        cmp wanted_sums-1,y
        bne +
        dey
        bne -
+       rts

; command: begin the drive's command at commands+Y. Clobbers A and Y.
command lda KERNAL_DEVICE
        jsr LISTEN
        lda #COMMAND_CHANNEL
        jsr SECOND
-       lda commands,y
        jsr CIOUT
        iny
        cpy #execute_command-commands
        beq +
        cpy #commands_end-commands
        bne -
+       rts

commands
write_command
        .text "m-w"
write_address
        .word DRIVE_CODE
        .byte UPLOAD_BYTES
execute_command
        .text "m-e"
        .word drive_send
commands_end

files   .include "build/disk.s"
files_end

drive_stored
        *= DRIVE_CODE
        .offs (stored+drive_stored-LOADER)-*
        .include "download/drive.s"

; These follow the drive's code in the C64's memory.
name_stored     = drive_stored+name-DRIVE_CODE
name_letter     = name_stored+NAME_BYTES-1
wanted          = drive_stored+DRIVE_BYTES ; the entry in `files`
wanted_start    = wanted
wanted_end      = wanted+2
wanted_sums     = wanted+4
wanted_letter   = wanted+8
sum             = wanted+FILE_BYTES
weighted        = sum+2
        .assert weighted+2 <= BLOCK, "the loader runs into its block"
