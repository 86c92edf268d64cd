size = 300
        .assert size<256,"too big" ; error: assertion failed: too big; `size` is 300
        .assert *==0    ; error: `*` is $1000
