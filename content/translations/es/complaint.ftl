# complaint-opening =
#     { $wording ->
#         [0] Thanks for coming out.
#         [1] This started a few days ago.
#         [2] I hope you can sort this out.
#         [3] Somebody else worked on this last.
#        *[4] We have put up with this all week.
#     }
complaint-opening =
    { $wording ->
        [0] Gracias por venir.
        [1] Esto empezó hace unos días.
        [2] Ojalá puedas arreglarlo.
        [3] El último que le metió mano fue otro.
       *[4] Llevamos toda la semana así.
    }

# complaint-also-flagged =
#     { $wording ->
#         [0] An inspector also wrote up { $circuits }, without saying why.
#        *[1] On top of that, our inspection report says to have { $circuits } checked.
#     }
complaint-also-flagged =
    { $wording ->
        [0] Un inspector también reportó { $circuits }, sin decir por qué.
       *[1] Además, el informe de la inspección pide revisar { $circuits }.
    }

# complaint-only-flagged =
#     { $wording ->
#         [0] Everything works, but an inspector wrote up { $circuits }. The report only says to call an electrician.
#         [1] We are selling, and the buyer's inspector wrote up { $circuits }. I have never had any trouble with it.
#        *[2] The insurance company sent an inspector, who flagged { $circuits }. It all seems fine to me.
#     }
complaint-only-flagged =
    { $wording ->
        [0] Todo funciona, pero un inspector reportó { $circuits }. El informe solo dice que llame a un electricista.
        [1] Vamos a vender, y el inspector del comprador reportó { $circuits }. Nunca he tenido problemas ahí.
       *[2] La aseguradora mandó a un inspector, que señaló { $circuits }. Yo lo veo todo bien.
    }

# complaint-breaker-always-trips =
#     { $wording ->
#         [0] A breaker on { $circuit } trips with a bang as soon as I reset it.
#        *[1] A breaker on { $circuit } trips again every time I reset it.
#     }
complaint-breaker-always-trips =
    { $wording ->
        [0] En { $circuit }, un breaker se bota con un tronido apenas lo restablezco.
       *[1] En { $circuit }, un breaker se bota cada vez que lo restablezco.
    }

# complaint-breaker-trips =
#     { $wording ->
#         [0] A breaker on { $circuit } holds until I work a switch, and then it trips.
#        *[1] Flipping a switch on { $circuit } pops the breaker.
#     }
complaint-breaker-trips =
    { $wording ->
        [0] En { $circuit }, un breaker aguanta hasta que muevo un interruptor, y se bota.
       *[1] Al mover un interruptor en { $circuit }, se bota el breaker.
    }

# complaint-gfci-breaker-trips =
#     { $wording ->
#         [0] The GFCI breaker on { $circuit } clicks off as soon as I reset it.
#        *[1] The breaker with the test button, on { $circuit }, will not stay on.
#     }
complaint-gfci-breaker-trips =
    { $wording ->
        [0] En { $circuit }, el breaker GFCI se bota apenas lo restablezco.
       *[1] En { $circuit }, el breaker con botón de prueba no se queda encendido.
    }

# complaint-gfci-stays-open =
#     { $wording ->
#         [0] The RESET button on { $gfci } will not stay in.
#        *[1] I keep pressing RESET on { $gfci }, and it does no good.
#     }
complaint-gfci-stays-open =
    { $wording ->
        [0] El botón RESET de { $gfci } no se queda adentro.
       *[1] Presiono y presiono RESET en { $gfci }, y nada.
    }

# complaint-tingle =
#     { $wording ->
#         [0] I got a shock from the metal at { $places }.
#        *[1] The metal tingles at { $places }, so be careful.
#     }
complaint-tingle =
    { $wording ->
        [0] Me dio un toque el metal en { $places }.
       *[1] El metal da toques en { $places }; ten cuidado.
    }

# complaint-dead-outlets =
#     { $wording ->
#         [0] Nothing works when I plug it into { $names }.
#         [1] There is no power at { $names }.
#        *[2] I get nothing from { $names }.
#     }
complaint-dead-outlets =
    { $wording ->
        [0] No funciona nada que enchufe en { $names }.
        [1] No hay corriente en { $names }.
       *[2] No llega nada a { $names }.
    }

# complaint-dead-lamps =
#     { $wording ->
#         [0] I cannot get { $names } to come on, even with new bulbs.
#        *[1] There is not a flicker from { $names }.
#     }
complaint-dead-lamps =
    { $wording ->
        [0] No logro prender { $names }, ni con focos nuevos.
       *[1] No hay ni un parpadeo en { $names }.
    }

# complaint-dead =
#     { $wording ->
#         [0] I get nothing from { $names }.
#        *[1] I cannot get { $names } to work.
#     }
complaint-dead =
    { $wording ->
        [0] No pasa nada con { $names }.
       *[1] No logro hacer funcionar { $names }.
    }

# complaint-weak-outlets =
#     { $wording ->
#         [0] Appliances seem short of power at { $names }.
#        *[1] Whatever is plugged into { $names } struggles.
#     }
complaint-weak-outlets =
    { $wording ->
        [0] A los aparatos les falta fuerza en { $names }.
       *[1] Lo que enchufo en { $names } apenas funciona.
    }

# complaint-weak-lamps =
#     { $wording ->
#         [0] I keep seeing { $names } dim and flicker.
#        *[1] It is dimmer under { $names } than it was.
#     }
complaint-weak-lamps =
    { $wording ->
        [0] La luz baja y parpadea en { $names }.
       *[1] Hay menos luz que antes con { $names }.
    }

# complaint-weak =
#     { $wording ->
#         [0] The power seems weak at { $names }.
#        *[1] I notice { $names } fading in and out.
#     }
complaint-weak =
    { $wording ->
        [0] La corriente llega débil a { $names }.
       *[1] La fuerza sube y baja en { $names }.
    }

# complaint-bright-outlets =
#     { $wording ->
#         [0] Things race and run hot on { $names }.
#        *[1] A lamp plugged into { $names } flares up bright.
#     }
complaint-bright-outlets =
    { $wording ->
        [0] Todo se acelera y se calienta en { $names }.
       *[1] Una lámpara enchufada en { $names } brilla de más.
    }

# complaint-bright =
#     { $wording ->
#         [0] Bulbs burn far too bright at { $names }.
#        *[1] Something is cooking the bulbs at { $names }.
#     }
complaint-bright =
    { $wording ->
        [0] Los focos brillan demasiado en { $names }.
       *[1] Algo está quemando los focos en { $names }.
    }

# complaint-erratic-outlets = The power at { $names } comes and goes as I work the switches.
complaint-erratic-outlets = La corriente va y viene en { $names } al mover los interruptores.

# complaint-erratic =
#     { $wording ->
#         [0] Whether I can turn on { $names } depends on how the other switch was left.
#        *[1] The switches for { $names } work only some of the time.
#     }
complaint-erratic =
    { $wording ->
        [0] Que pueda prender { $names } depende de cómo quedó el otro interruptor.
       *[1] Los interruptores de { $names } funcionan solo a veces.
    }

# complaint-device =
#     { $owned ->
#         [yes] { $label }
#        *[no] the { $label }
#     }
complaint-device =
    { $owned ->
        [yes] “{ $label }”
       *[no] “{ $label }”
    }

# complaint-device-and-noun = { complaint-device } { $noun }
complaint-device-and-noun = { complaint-device } ({ $noun })

# complaint-feeder = the wiring from { $panel }
complaint-feeder = el alambrado que sale de { $panel }

# complaint-circuit = the circuit for { $device }
complaint-circuit = el circuito de { $device }

# complaint-wiring = the wiring
complaint-wiring = el alambrado
