# viewer-sheet = Sheet { $number } of { $of }
viewer-sheet = Hoja { $number } de { $of }

# viewer-kit =
#     { $picked ->
#         [yes] In your kit.
#        *[no] Not in your kit.
#     }
viewer-kit =
    { $picked ->
        [yes] En tu equipo.
       *[no] No está en tu equipo.
    }

# viewer-put-back = Put Back
viewer-put-back = Devolver

# viewer-take = Take
viewer-take = Tomar

# viewer-tool = Tool { $number } of { $of }
viewer-tool = Herramienta { $number } de { $of }
