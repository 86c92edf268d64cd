;=======================================================================
; The first file on the cartridge's shelf. Like the disk's, it is read by
; a field's program, which names another field in it and starts it.
;=======================================================================

        .include "c64.s"
        .include "download/memory.s"

        *= BASIC_START
        .fill PROGRAM_ENTRY-*
        ldx #0
        .assert *-1 == LOADER_FIELD
        jmp CARTRIDGE_ENTRY
