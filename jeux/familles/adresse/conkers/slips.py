"""The frequent errors in taking a blow from a strength, each with its nudge."""

from jeux.engine.notation import Notation

ADDED = "Tu as tout additionné. Ici, il faut soustraire."
REVERSED = (
    "Dans une colonne, as-tu soustrait à l'envers ? Quand le chiffre du haut est trop petit, il faut une retenue."
)
CARRY = "As-tu oublié une retenue ? Reprends ton calcul, colonne par colonne."
MISALIGNED = "Aligne les virgules : les unités sous les unités, les dixièmes sous les dixièmes."


def of_subtraction(notation: Notation, whole: int, part: int) -> dict[int, str]:
    right, columns = whole - part, [10**rank for rank in range(len(str(whole)))]
    borrowed = [10 * unit for unit in columns if whole % (10 * unit) < part % (10 * unit)]
    wrong = {right + extra: CARRY for extra in (*borrowed, sum(borrowed))}
    wrong[sum(abs(whole // unit % 10 - part // unit % 10) * unit for unit in columns)] = REVERSED
    if notation.per_unit == 100 and whole % 10 and part % 100 and not part % 10:  # 2,5 taken for 2,05, or for 0,25
        wrong |= {whole - part + 9 * (part % 100 // 10): MISALIGNED, whole - part // 10: MISALIGNED}
    wrong[whole + part] = ADDED
    return {count: nudge for count, nudge in wrong.items() if count != right}
