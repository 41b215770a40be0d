# title-circuit-breaker = Circuit Breaker
title-circuit-breaker = Circuit Breaker

# title-wiring-lab = Wiring Lab
title-wiring-lab = Taller de alambrado

# title-controls-lab = Controls Lab
title-controls-lab = Taller de controles

# title-trades-build-off = Trades Build Off
title-trades-build-off = Trades Build Off

# title-fix-it-first = Fix-It-First
title-fix-it-first = Fix-It-First

# title-easy = Easy
title-easy = Fácil

# title-medium = Medium
title-medium = Medio

# title-hard = Hard
title-hard = Difícil

# title-expert = Expert
title-expert = Experto

# title-mode-build = Build
title-mode-build = Armar

# title-mode-match-fix = Match & Fix
title-mode-match-fix = Corregir

# title-mode-diagnose = Diagnose
title-mode-diagnose = Diagnosticar

# title-race-diagnosis = Diagnosis
title-race-diagnosis = Diagnóstico

# title-race-regular = Build & Install
title-race-regular = Armar e instalar

# title-gear-up = Gear Up
title-gear-up = Equípate

# title-tool-match = Tool Match
title-tool-match = Qué llevar

# title-safety-scan = Safety Scan
title-safety-scan = Busca peligros

# title-circuit = Circuit Challenge
title-circuit = Reto de circuito

# title-safety-briefing = Safety Briefing
title-safety-briefing = Charla de seguridad

# title-spot-the-problem = Spot the Problem
title-spot-the-problem = Halla el problema

# title-know-your-tools = Know Your Tools
title-know-your-tools = ¿Qué herramienta es?

# title-tool-check = Tool Check
title-tool-check = Herramientas

# title-read-the-plan = Read the Plan
title-read-the-plan = Lee el plano

# title-measure-cut = Measure & Cut
title-measure-cut = Mide y corta

# title-build-order = Build Order
title-build-order = Paso a paso

# title-check-work = Check Your Work
title-check-work = Revisa tu trabajo

# title-frame-up = Frame Up
title-frame-up = Marco

# title-pipe-duct = Pipe & Duct
title-pipe-duct = Tubo y ducto

# title-field-call = Field Call
title-field-call = Servicio
