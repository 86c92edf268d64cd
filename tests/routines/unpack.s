;=======================================================================
; lib/unpack.s alone, for unpack.toml: a block of noise, long runs and
; far copies, stored both packed and as it is.
;=======================================================================

UNPACK_ZP       = $10
TARGET          = $50f3
BLOCK_BYTES     = 3000

; #noise seed, count, mask: bytes from a linear congruential generator.
noise   .macro
state           .var \1
        .rept \2
state           .var ((state*1103515245)+12345)&$7fffffff
        .byte (state>>16)&\3
        .next
        .endm

block   .macro
        #noise 1, 600, $ff      ; literals, over two pages of them
        .fill 513, 7
        #noise 2, 1031, $03     ; short matches
        #noise 1, 600, $ff      ; one long match, far back
        .fill 256
        .endm

        *= $1000
        .include "lib/unpack.s"

; compare: set Z if TARGET holds the block.
compare
        .block
        ldx #0
next    .for page=0, page<=(BLOCK_BYTES/256), page+=1
        lda TARGET+min(page*256, BLOCK_BYTES-256),x
        cmp plain+min(page*256, BLOCK_BYTES-256),x
        bne done
        .next
        inx
        bne next
done    rts
        .bend

plain   #block
        .assert *-plain == BLOCK_BYTES
packed  .pack TARGET
        #block
        .endpack
