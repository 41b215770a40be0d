### Trade notation as people say it, for read-aloud. Write each language's own, and not a translation.
### The speech engine says any digits that are left.

# One of `espeak-ng --voices`.
say-voice =
    { $tag ->
        [en] en-us
       *[other] { $tag }
    }

# An amount with its unit, whose three forms come from `say-units`.
say-measure =
    { $form ->
        [one] 1 { $unit }
        [size] { $amount } { $unit }
        [half] half { $a_unit }
        [fraction] { $fraction } of { $a_unit }
        [one-and] 1 and { $fraction } { $units }
        [mixed] { $amount } and { $fraction } { $units }
       *[many] { $amount } { $units }
    }
say-fraction =
    { $bottom ->
        [2] a half
        [3] { $top ->
            [1] a third
           *[other] { $top } thirds
        }
        [4] { $top ->
            [1] a quarter
           *[other] { $top } quarters
        }
        [8] { $top ->
            [1] an eighth
           *[other] { $top } eighths
        }
        [16] { $top ->
            [1] a sixteenth
           *[other] { $top } sixteenths
        }
        [32] { $top ->
            [1] a thirty-second
           *[other] { $top } thirty-seconds
        }
       *[other] { $top } over { $bottom }
    }
say-mixed = { $whole } and { $fraction }
say-decimal = { $whole } point { $decimals }
say-feet-and-inches = { $feet } { $inches }
say-pair = { $first } { $second }
say-by = { $first } by { $second }
say-range = { $first } to { $second }
say-out-of = { $first } of { $second }
say-minus = minus
say-times = times
say-hundreds =
    { $rest ->
        [0] { $number }
       *[other] { $hundreds } { $rest }
    }
say-oh = oh { $digit }
say-citation = { $article } point { $section }
say-hour = { $hour } o'clock
say-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
say-seconds =
    { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }

# What is written after a number, and then its singular, its plural and its form with an article.
# With one form, the number goes in place of the #. With none, it is not a unit there.
say-units =
    ' | foot | feet | a foot
    " | inch | inches | an inch
    in | inch | inches | an inch
    in the top |
    in the bottom |
    in series |
    in black |
    in red |
    ft | foot | feet | a foot
    sq ft | square foot | square feet | a square foot
    cu in | cubic inch | cubic inches | a cubic inch
    in³ | cubic inch | cubic inches | a cubic inch
    cu ft | cubic foot | cubic feet | a cubic foot
    cu yd | cubic yard | cubic yards | a cubic yard
    lb | pound | pounds | a pound
    V | volt | volts | a volt
    A | amp | amps | an amp
    mA | milliamp | milliamps | a milliamp
    W | watt | watts | a watt
    kW | kilowatt | kilowatts | a kilowatt
    VA | volt-amp | volt-amps | a volt-amp
    Ω | ohm | ohms | an ohm
    kΩ | kilohm | kilohms | a kilohm
    MΩ | megohm | megohms | a megohm
    Hz | # hertz
    hp | # horsepower
    AWG | # gauge
    CFM | # C-F-M
    cal/cm² | # calories per square centimeter
    % | # percent
    ° | degree | degrees | a degree
    d | # penny
    s | second | seconds | a second
    min | minute | minutes | a minute
    h | hour | hours | an hour

# A unit is singular before these, as in "a 20 amp breaker".
say-sized-things =
    breaker breakers circuit circuits feeder fuse heater load loads outlet outlets panel receptacle
    ball boards cable collar door drain gap line opening plywood sheet strip trap wire GFCI PVC

# What is written anywhere, and what is said for it.
say-terms =
    = | equals
    + | plus
    − | minus
    × | times
    ÷ | divided by
    & | and
    # | number
    % | percent
    ∞ | no time limit
    · | ,
    • |
    / | ,
    – | ,
    … | ,
    ---- | no reading
    Ω | ohms
    V~ | volts A-C
    LoZ | low Z
    O.C. | on center
    R.O. | rough opening
    NEU | neutral
    GND | ground
    COM | common
    FWD | forward
    REV | reverse
    CAT II | cat 2
    CAT III | cat 3
    CAT IV | cat 4
    IN | in
    IT | it
    AWG | A-W-G
    CFM | C-F-M
    CPR | C-P-R
    PPE | P-P-E
    AC | A-C
    AFCI | A-F-C-I
    ASTM | A-S-T-M
    CC | C-C
    CR | C-R
    DC | D-C
    EH | E-H
    EMT | E-M-T
    EV | E-V
    FR | F-R
    GFCI | G-F-C-I
    ID | I-D
    IPC | I-P-C
    NC | N-C
    NEC | N-E-C
    NM | N-M
    NO | N-O
    NSF | N-S-F
    OL | O-L
    PC | P-C
    PVC | P-V-C
    RMS | R-M-S
    SD | S-D
    SDS | S-D-S
    THWN | T-H-W-N
    TR | T-R
    UF | U-F
    UL | U-L
    UPC | U-P-C
    USB | U-S-B
    WR | W-R
