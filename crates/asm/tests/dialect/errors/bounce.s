        .bounce 0,10,8  ; error: `.bounce` is not supported
