# say-voice =
#     { $tag ->
#         [en] en-us
#        *[other] { $tag }
#     }
say-voice = es-419

# say-measure =
#     { $form ->
#         [one] 1 { $unit }
#         [size] { $amount } { $unit }
#         [half] half { $a_unit }
#         [fraction] { $fraction } of { $a_unit }
#         [one-and] 1 and { $fraction } { $units }
#         [mixed] { $amount } and { $fraction } { $units }
#        *[many] { $amount } { $units }
#     }
say-measure =
    { $form ->
        [one] { $a_unit }
        [half] media { $unit }
        [fraction] { $fraction } de { $unit }
        [one-and] { $a_unit } y { $fraction }
        [mixed] { $amount } { $units } y { $fraction }
       *[many] { $amount } { $units }
    }

# say-fraction =
#     { $bottom ->
#         [2] a half
#         [3] { $top ->
#             [1] a third
#            *[other] { $top } thirds
#         }
#         [4] { $top ->
#             [1] a quarter
#            *[other] { $top } quarters
#         }
#         [8] { $top ->
#             [1] an eighth
#            *[other] { $top } eighths
#         }
#         [16] { $top ->
#             [1] a sixteenth
#            *[other] { $top } sixteenths
#         }
#         [32] { $top ->
#             [1] a thirty-second
#            *[other] { $top } thirty-seconds
#         }
#        *[other] { $top } over { $bottom }
#     }
say-fraction =
    { $bottom ->
        [2] media
        [3] { $top ->
            [1] un tercio
           *[other] { $top } tercios
        }
        [4] { $top ->
            [1] un cuarto
           *[other] { $top } cuartos
        }
        [8] { $top ->
            [1] un octavo
           *[other] { $top } octavos
        }
        [16] { $top ->
            [1] un dieciseisavo
           *[other] { $top } dieciseisavos
        }
        [32] { $top ->
            [1] un treintaidosavo
           *[other] { $top } treintaidosavos
        }
       *[other] { $top } sobre { $bottom }
    }

# say-mixed = { $whole } and { $fraction }
say-mixed = { $whole } y { $fraction }

# say-decimal = { $whole } point { $decimals }
say-decimal = { $whole } punto { $decimals }

# say-feet-and-inches = { $feet } { $inches }
say-feet-and-inches = { $feet } con { $inches }

# say-pair = { $first } { $second }
say-pair = { $first }, { $second }

# say-by = { $first } by { $second }
say-by = { $first } por { $second }

# say-range = { $first } to { $second }
say-range = de { $first } a { $second }

# say-out-of = { $first } of { $second }
say-out-of = { $first } de { $second }

# say-minus = minus
say-minus = menos

# say-times = times
say-times = por

# say-hundreds =
#     { $rest ->
#         [0] { $number }
#        *[other] { $hundreds } { $rest }
#     }
say-hundreds = { $number }

# say-oh = oh { $digit }
say-oh = cero { $digit }

# say-citation = { $article } point { $section }
say-citation = { $article } punto { $section }

# say-hour = { $hour } o'clock
say-hour = { $hour } en punto

# say-minutes =
#     { $minutes ->
#         [one] 1 minute
#        *[other] { $minutes } minutes
#     }
say-minutes =
    { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }

# say-seconds =
#     { $seconds ->
#         [one] 1 second
#        *[other] { $seconds } seconds
#     }
say-seconds =
    { $seconds ->
        [one] un segundo
       *[other] { $seconds } segundos
    }

# say-units =
#     ' | foot | feet | a foot
#     " | inch | inches | an inch
#     in | inch | inches | an inch
#     in the top |
#     in the bottom |
#     in series |
#     in black |
#     in red |
#     ft | foot | feet | a foot
#     sq ft | square foot | square feet | a square foot
#     cu in | cubic inch | cubic inches | a cubic inch
#     in³ | cubic inch | cubic inches | a cubic inch
#     cu ft | cubic foot | cubic feet | a cubic foot
#     cu yd | cubic yard | cubic yards | a cubic yard
#     lb | pound | pounds | a pound
#     V | volt | volts | a volt
#     A | amp | amps | an amp
#     mA | milliamp | milliamps | a milliamp
#     W | watt | watts | a watt
#     kW | kilowatt | kilowatts | a kilowatt
#     VA | volt-amp | volt-amps | a volt-amp
#     Ω | ohm | ohms | an ohm
#     kΩ | kilohm | kilohms | a kilohm
#     MΩ | megohm | megohms | a megohm
#     Hz | # hertz
#     hp | # horsepower
#     AWG | # gauge
#     CFM | # C-F-M
#     cal/cm² | # calories per square centimeter
#     % | # percent
#     ° | degree | degrees | a degree
#     d | # penny
#     s | second | seconds | a second
#     min | minute | minutes | a minute
#     h | hour | hours | an hour
say-units =
    ' | pie | pies | un pie
    " | pulgada | pulgadas | una pulgada
    pulg | pulgada | pulgadas | una pulgada
    in | pulgada | pulgadas | una pulgada
    pie | pie | pies | un pie
    pies | pie | pies | un pie
    ft | pie | pies | un pie
    pie² | pie cuadrado | pies cuadrados | un pie cuadrado
    pies² | pie cuadrado | pies cuadrados | un pie cuadrado
    pulg³ | pulgada cúbica | pulgadas cúbicas | una pulgada cúbica
    in³ | pulgada cúbica | pulgadas cúbicas | una pulgada cúbica
    cu in | pulgada cúbica | pulgadas cúbicas | una pulgada cúbica
    pies³ | pie cúbico | pies cúbicos | un pie cúbico
    yd³ | yarda cúbica | yardas cúbicas | una yarda cúbica
    lb | libra | libras | una libra
    V | voltio | voltios | un voltio
    A | amperio | amperios | un amperio
    mA | miliamperio | miliamperios | un miliamperio
    W | watt | watts | un watt
    kW | kilowatt | kilowatts | un kilowatt
    VA | voltamperio | voltamperios | un voltamperio
    Ω | ohmio | ohmios | un ohmio
    kΩ | kiloohmio | kiloohmios | un kiloohmio
    MΩ | megaohmio | megaohmios | un megaohmio
    Hz | # hertz
    hp | caballo | caballos | un caballo
    AWG | calibre #
    CFM | # C-F-M
    cal/cm² | # calorías por centímetro cuadrado
    % | # por ciento
    ° | grado | grados | un grado
    d | # peni
    s | segundo | segundos | un segundo
    min | minuto | minutos | un minuto
    h | hora | horas | una hora
    falla | falla | fallas | una falla
    alambre | alambre | alambres | un alambre
    lectura | lectura | lecturas | una lectura
    intento | intento | intentos | un intento

# say-sized-things =
#     breaker breakers circuit circuits feeder fuse heater load loads outlet outlets panel receptacle
#     ball boards cable collar door drain gap line opening plywood sheet strip trap wire GFCI PVC
say-sized-things = -

# say-terms =
#     = | equals
#     + | plus
#     − | minus
#     × | times
#     ÷ | divided by
#     & | and
#     # | number
#     % | percent
#     ∞ | no time limit
#     · | ,
#     • |
#     / | ,
#     – | ,
#     … | ,
#     ---- | no reading
#     Ω | ohms
#     V~ | volts A-C
#     LoZ | low Z
#     O.C. | on center
#     R.O. | rough opening
#     NEU | neutral
#     GND | ground
#     COM | common
#     FWD | forward
#     REV | reverse
#     CAT II | cat 2
#     CAT III | cat 3
#     CAT IV | cat 4
#     IN | in
#     IT | it
#     AWG | A-W-G
#     CFM | C-F-M
#     CPR | C-P-R
#     PPE | P-P-E
#     AC | A-C
#     AFCI | A-F-C-I
#     ASTM | A-S-T-M
#     CC | C-C
#     CR | C-R
#     DC | D-C
#     EH | E-H
#     EMT | E-M-T
#     EV | E-V
#     FR | F-R
#     GFCI | G-F-C-I
#     ID | I-D
#     IPC | I-P-C
#     NC | N-C
#     NEC | N-E-C
#     NM | N-M
#     NO | N-O
#     NSF | N-S-F
#     OL | O-L
#     PC | P-C
#     PVC | P-V-C
#     RMS | R-M-S
#     SD | S-D
#     SDS | S-D-S
#     THWN | T-H-W-N
#     TR | T-R
#     UF | U-F
#     UL | U-L
#     UPC | U-P-C
#     USB | U-S-B
#     WR | W-R
say-terms =
    = | igual a
    + | más
    − | menos
    × | por
    ÷ | entre
    & | and
    # | número
    % | por ciento
    ∞ | sin límite de tiempo
    · | ,
    • |
    / | ,
    – | ,
    … | ,
    ---- | sin lectura
    Ω | ohmios
    V~ | voltios de alterna
    LoZ | lou zi
    O.C. | entre centros
    R.O. | abertura en bruto
    pulg | pulgadas
    izq. | izquierda
    der. | derecha
    NEU | neutro
    GND | tierra
    COM | cómon
    COMMON | cómon
    HOT | jot
    LINE | lain
    LOAD | loud
    LIGHT | lait
    OUT | aut
    RESET | risét
    RUN | ran
    JOG | yog
    HAND | jand
    CLOSE | clous
    COOL | cul
    FLOOR | flor
    GROUND | graund
    FWD | fórward
    REV | rivérs
    breaker | bréiker
    Breaker | bréiker
    drywall | dráiwol
    Drywall | dráiwol
    pigtail | pígteil
    plywood | pláiwud
    CAT II | cat 2
    CAT III | cat 3
    CAT IV | cat 4
    AWG | A-W-G
    CFM | C-F-M
    RCP | R-C-P
    EPP | E-P-P
    IA | I-A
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
