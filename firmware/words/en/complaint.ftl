### What a Field Call's customer says. A job code picks each $wording, and released codes must keep
### their English. No wording makes its subject agree with a verb, since a label may be a plural.

complaint-opening =
    { $wording ->
        [0] Thanks for coming out.
        [1] This started a few days ago.
        [2] I hope you can sort this out.
        [3] Somebody else worked on this last.
       *[4] We have put up with this all week.
    }
complaint-also-flagged =
    { $wording ->
        [0] An inspector also wrote up { $circuits }, without saying why.
       *[1] On top of that, our inspection report says to have { $circuits } checked.
    }
complaint-only-flagged =
    { $wording ->
        [0] Everything works, but an inspector wrote up { $circuits }. The report only says to call an electrician.
        [1] We are selling, and the buyer's inspector wrote up { $circuits }. I have never had any trouble with it.
       *[2] The insurance company sent an inspector, who flagged { $circuits }. It all seems fine to me.
    }
complaint-breaker-always-trips =
    { $wording ->
        [0] A breaker on { $circuit } trips with a bang as soon as I reset it.
       *[1] A breaker on { $circuit } trips again every time I reset it.
    }
complaint-breaker-trips =
    { $wording ->
        [0] A breaker on { $circuit } holds until I work a switch, and then it trips.
       *[1] Flipping a switch on { $circuit } pops the breaker.
    }
complaint-gfci-breaker-trips =
    { $wording ->
        [0] The GFCI breaker on { $circuit } clicks off as soon as I reset it.
       *[1] The breaker with the test button, on { $circuit }, will not stay on.
    }
complaint-gfci-stays-open =
    { $wording ->
        [0] The RESET button on { $gfci } will not stay in.
       *[1] I keep pressing RESET on { $gfci }, and it does no good.
    }
complaint-tingle =
    { $wording ->
        [0] I got a shock from the metal at { $places }.
       *[1] The metal tingles at { $places }, so be careful.
    }
complaint-dead-outlets =
    { $wording ->
        [0] Nothing works when I plug it into { $names }.
        [1] There is no power at { $names }.
       *[2] I get nothing from { $names }.
    }
complaint-dead-lamps =
    { $wording ->
        [0] I cannot get { $names } to come on, even with new bulbs.
       *[1] There is not a flicker from { $names }.
    }
complaint-dead =
    { $wording ->
        [0] I get nothing from { $names }.
       *[1] I cannot get { $names } to work.
    }
complaint-weak-outlets =
    { $wording ->
        [0] Appliances seem short of power at { $names }.
       *[1] Whatever is plugged into { $names } struggles.
    }
complaint-weak-lamps =
    { $wording ->
        [0] I keep seeing { $names } dim and flicker.
       *[1] It is dimmer under { $names } than it was.
    }
complaint-weak =
    { $wording ->
        [0] The power seems weak at { $names }.
       *[1] I notice { $names } fading in and out.
    }
complaint-bright-outlets =
    { $wording ->
        [0] Things race and run hot on { $names }.
       *[1] A lamp plugged into { $names } flares up bright.
    }
complaint-bright =
    { $wording ->
        [0] Bulbs burn far too bright at { $names }.
       *[1] Something is cooking the bulbs at { $names }.
    }
complaint-erratic-outlets = The power at { $names } comes and goes as I work the switches.
complaint-erratic =
    { $wording ->
        [0] Whether I can turn on { $names } depends on how the other switch was left.
       *[1] The switches for { $names } work only some of the time.
    }

## Inside those sentences. A label that is $owned names its owner, as "Tyler's outlet" does.

complaint-device =
    { $owned ->
        [yes] { $label }
       *[no] the { $label }
    }
complaint-device-and-noun = { complaint-device } { $noun }
complaint-feeder = the wiring from { $panel }
complaint-circuit = the circuit for { $device }
complaint-wiring = the wiring
