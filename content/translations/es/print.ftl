# print-title = { $name }: Tradebench report
print-title = { $name }: reporte de Tradebench

# print-brand = Tradebench student report
print-brand = Tradebench: reporte del estudiante

# print-id = ID { $id }
print-id = ID { $id }

# print-term = Term { $number }
print-term = Periodo { $number }

# print-of = of { $count }
print-of = de { $count }

# print-played = levels played
print-played = niveles jugados

# print-average = average best score
print-average = promedio de tus mejores

# print-stars = stars
print-stars = estrellas

# print-attempts = attempts
print-attempts = intentos

# print-in-the-lab = in the lab
print-in-the-lab = en el taller

# print-levels = Levels
print-levels = Niveles

# print-column-level = Level
print-column-level = Nivel

# print-column-best = Best
print-column-best = Mejor

# print-column-stars = Stars
print-column-stars = Estrellas

# print-column-tries = Tries
print-column-tries = Veces

# print-column-last = Last
print-column-last = Última

# print-date =
#     { $month ->
#         [1] Jan
#         [2] Feb
#         [3] Mar
#         [4] Apr
#         [5] May
#         [6] Jun
#         [7] Jul
#         [8] Aug
#         [9] Sep
#         [10] Oct
#         [11] Nov
#        *[12] Dec
#     } { $day }
print-date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }

# print-skills = Skills
print-skills = Habilidades

# print-exam = Exam
print-exam = Examen

# print-job = Job { $number }
print-job = Trabajo { $number }

# print-not-tried = not tried
print-not-tried = sin intentar

# print-mistakes = What to work on
print-mistakes = Qué debes practicar

# print-like-this = Mistakes like this one: { $mistake }
print-like-this = Errores como este: { $mistake }

# print-left-out = ({ $count } more not shown)
print-left-out = ({ $count } más sin mostrar)

# print-footer = A skill counts the levels finished in time with two stars or more. A date marked ? came from a clock that may have been wrong.
print-footer = Una habilidad cuenta los niveles terminados a tiempo con dos estrellas o más. Una fecha con ? viene de un reloj que pudo estar mal.

# print-origin = This report was translated by a language model, and may have mistakes.
print-origin = La traducción la hizo un modelo de IA y puede tener errores.
