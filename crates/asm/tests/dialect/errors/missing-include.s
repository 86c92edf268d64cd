        .include "absent.inc" ; error: cannot find absent.inc
        lda from_that_file
