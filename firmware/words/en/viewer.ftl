### The packet, and the closer look at a tool.

viewer-sheet = Sheet { $number } of { $of }
viewer-kit =
    { $picked ->
        [yes] In your kit.
       *[no] Not in your kit.
    }
viewer-put-back = Put Back
viewer-take = Take
viewer-tool = Tool { $number } of { $of }
