### What the games, tiers, modes and phases are called.

title-circuit-breaker = Circuit Breaker
title-wiring-lab = Wiring Lab
title-controls-lab = Controls Lab
title-trades-build-off = Trades Build Off
title-fix-it-first = Fix-It-First

title-easy = Easy
title-medium = Medium
title-hard = Hard
title-expert = Expert

title-mode-build = Build
title-mode-match-fix = Match & Fix
title-mode-diagnose = Diagnose

title-race-diagnosis = Diagnosis
title-race-regular = Build & Install

title-gear-up = Gear Up
title-tool-match = Tool Match
title-safety-scan = Safety Scan
title-circuit = Circuit Challenge
title-safety-briefing = Safety Briefing
title-spot-the-problem = Spot the Problem
title-know-your-tools = Know Your Tools
title-tool-check = Tool Check
title-read-the-plan = Read the Plan
title-measure-cut = Measure & Cut
title-build-order = Build Order
title-check-work = Check Your Work
title-frame-up = Frame Up
title-pipe-duct = Pipe & Duct
title-field-call = Field Call
