# math-right = Right. { $working }
math-right = Bien. { $working }

# math-wrong = The answer is { $answer }. { $working }
math-wrong = La respuesta es { $answer }. { $working }

# math-no-clue = No clue this time, and no points lost.
math-no-clue = Esta vez no hay pista, ni pierdes puntos.

# math-count = Card { $number } of { $of } · A right answer unlocks a clue · The clock is stopped
math-count = Tarjeta { $number } de { $of } · Si aciertas, ganas una pista · Reloj detenido

# math-missed = Check your math. { $working }
math-missed = Revisa tu cálculo. { $working }
