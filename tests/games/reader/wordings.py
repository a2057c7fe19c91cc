"""Model-written wordings at each kind of decision. `scenes.py` explains the tables."""

from tests.games.reader.scenes import FIRST, SECOND

WORDINGS = {
    "fleet": """
        Keep please => keep
        Keep them => keep
        I'll keep these, thanks! => keep
        These look good, I'll keep them. => keep
        I'm happy with those => keep
        Yes, keep my fleet as it is => keep
        Let's re-roll all three => reroll
        Roll again please => reroll
        No, reroll => reroll
        No reroll, I'll stick with these => keep
        I don't want to keep them => reroll
        Looks good ?> keep
        Keep them, they are quick ?> keep
        Keep or reroll? ~>
        Keep A and reroll the others ~>
        Keep. Reroll. ~>
        Keep it up ~>
        Keep well ~>""",
    "home": """
        b2 => home b2
        I'll take h8 as my home => home h8
        Home on b2 please => home b2
        Let's start at h8. => home h8
        The top left one please => home b2
        I'd like the bottom-right planet => home h8
        Make b2 my home planet => home b2
        The 8 ?> home b2 || home h8
        I'd prefer h8, otherwise b2 => home h8 / home b2
        b2 will do. I'd prefer h8 ~>
        b2 will do, h8 first ~>
        Not b2 ~>
        b2 or h8 ~>""",
    "place": """
        A on b1, B on a2, C on c2 => place A b1 / place B a2 / place C c2
        place A b1, place B a2, place C c2 => place A b1 / place B a2 / place C c2
        Put the battlestation at b1, the destroyer at a2 and my 5 on b3. => place A b1 / place B a2 / place C b3
        A: b1 / B: a2 / C: c2 => place A b1 / place B a2 / place C c2
        A (1) -> b1; B (3) -> a2 => place A b1 / place B a2
        The 1 on b1, the 3 on a2 => place A b1 / place B a2
        - A b1 / - B b3 => place A b1 / place B b3
        A above, B to the left and C below my home => place A b1 / place B a2 / place C b3
        A goes on b1, B goes on c2 => place A b1 / place B c2
        A on b1, B on a2, C on h8 ~>""",
    "action": f"""
        Then move B to e3 => move B e3
        move B e3 👍 => move B e3
        move rB e3 => move B e3
        Move my frigate to e3, build a cube on e2 and end my turn. => {FIRST}
        B to e3, then construct, then done => {FIRST}
        I'll fly the 4 from f3 to e3 and place a cube on the 7 at e2. End turn. => {FIRST}
        move B e3 construct e2 end => {FIRST}
        1. Move B to e3 / 2. Build on e2 / 3. End => {FIRST}
        Here's my move: / f3-e3 / build e2 (2 actions) / I'm done => {FIRST}
        Move B one square left and build there => move B e3 / construct e2
        Move B to e3, build on e2, end my turn and take Agile => {FIRST} / take agile
        Move B to e3, build on e2 and take Agile => {FIRST} / take agile
        Move B to e3, construct e2, and that's it => {FIRST}
        Move B to e3, and that's it => move B e3 / end
        Two researches please => research / research
        Move the 2 to f5 ~>
        research x2 => research / research
        Research three times and end => research / research / research / end
        I'll spend all my actions on research, then end the turn => research / research / research / end
        Move C to b3, then use my remaining two actions to research => move C b3 / research / research
        With my last two actions, research => research / research
        research, research again => research / research
        research, and again => research / research
        Roll A => reconfigure A
        Reconfigure A and B => reconfigure A / reconfigure B
        Use my scout's free reconfigure => reconfigure C free
        Reroll the scout for free => reconfigure C free
        Turn my frigate into a 5 and move it to g4 => modify B 5 / move B g4
        Make B a 3 => modify B 3
        Swap A and C => warp A C
        Warp my destroyer with the scout => warp A C
        Move A to d3 and attack d4 => attack A d4 from d3
        Attack blue's frigate with my destroyer from d3 => attack A d4 from d3
        Use A to attack Bob's 4, from d3 => attack A d4 from d3
        A attacks bA from d3 => attack A d4 from d3
        Attack d4 with A from d3. If I win, advance, otherwise research. End turn. => {SECOND}
        Attack d4 with A from d3 and advance if I win => attack A d4 from d3 / if won: advance
        attack A d4 from d3; if won: advance; end => attack A d4 from d3 / if won: advance; end
        Reconfigure B. If it is a 4 or 5, move it to e3. => reconfigure B / if B is 4 or 5: move B e3
        Roll B. On a 5, move B to e3. End. ?> reconfigure B / if B is 5: move B e3; end / otherwise: end
        Roll B. On a 4, move B to e3. End. ?> reconfigure B / end
        Attack d4 with A. If I win, stay. Either way, end. => attack A d4 / if won: retreat; end / otherwise: end
        Roll B. On a 5 or higher, move it to e3. => reconfigure B / if B is 5 or 6: move B e3
        Reconfigure B, then move the 5 to e3 ~>
        Attack d4 with B ?> attack B d4 from d3 || attack B d4 from e4
        Fly B to h9 !> move B h9
        reserch / end ?> research / end
        mvoe B to e3 ?> move B e3
        Move B to e3? ?> move B e3
        Maybe move B to e3 ?> move B e3
        Move B to e3 so I can build next turn ?> move B e3
        Go north / end ~>
        Shoot his big ship / end ~>
        end / Oh and I want to roll A too ?> reconfigure A / end
        Don't attack d4 with A from d3 ~>
        Reconfigure a ship ~>
        Well done ~>
        Well done! ~>
        Move a ship to c3 ?> move A c3 || move B c3 || move C c3
        Great research! ~>
        B is on e3 ~>
        Attack d4 with A from d3, but first research ~>
        Next turn I research ~>""",
    "fast": """
        move the 5 to f5 => move B f5
        move interceptor to f7 => move B f7
        Move my five to f5 => move B f5
        attack the battlestation with B from g3 => attack B g2 from g3
        Attack Bob's 2 with A. If I win, advance !> attack A h7 / if won: advance
        Attack the blue 1 with my destroyer !> attack A g2
        build on the middle planet !> construct e5
        Fly my interceptor over to the middle planet please ?> move B e4 || move B d5 || move B f5""",
    "twins": """
        move the 5 to e3 ?> move A e3 || move B e3
        move the 5 on d2 to e3 => move A e3
        Bring my scout back on b1 => deploy C b1
        Deploy to a2 => deploy C a2""",
    "carrier": """
        Use my flagship to carry B to a6 and drop it on b6 => transport A B to a6 drop b6
        Fly A to a6 carrying B to b6 => transport A B to a6 drop b6
        Strike the frigate => strike C d4
        Use Flexible to make B a 2 => flexible B 2
        Use Cerebral => cerebral
        Move A to a5 with Curious => move A a5 using curious
        Move A to a5 => move A a5
        Make B a 2 ?> flexible B 2""",
    "advance": """
        If I win, retreat => if won: retreat
        Advance please, then research and end => advance / research / end
        Move in! => advance
        Take the square => advance
        I'll stay where I am => retreat
        Stay on d3 => retreat
        d4 => advance
        Don't advance, stay put => retreat
        Advance to d4 and end my turn => advance / end
        Yes ~>""",
    "reroll": """
        Yes => use cruel
        Yes, use Cruel => use cruel
        Yeah go on => use cruel
        Make them reroll => use cruel
        No thanks => decline
        Let it stand => decline
        I won't use it => decline""",
    "dangerous": """
        Use it => use dangerous
        Dangerous => use dangerous
        No, I'll fight => decline
        Yes, I'll fight => decline
        Don't use Dangerous => decline""",
    "choose": """
        5 => choose 5
        Make it a 1 => choose 1
        I'll go with a flagship => choose 2
        Number 6 please => choose 6""",
    "infamy": """
        e5 => infamy e5
        Put the cube on the middle planet => infamy e5
        I'll take h5, then end => infamy h5 / end""",
    "card": """
        Expansion => take expansion
        I'll take Flexible => take flexible
        I'd like the Agile card please => take agile
        Let's go with Momentum! => take momentum
        Refresh the market => refresh
        Agil ?> take agile
        Agile sounds good to me => take agile
        Agile looks good. I'll take Flexible. ~>
        Not Agile ~>
        What does Agile do? ~>""",
    "full hand": """
        Take Agile and drop Eager => take agile drop eager
        Swap Eager for Agile => take agile drop eager
        Agile instead of Warlike => take agile drop warlike
        Agile ?> take agile drop eager || take agile drop warlike || take agile drop stubborn""",
    "sabotage": """
        Cruel => discard cruel
        I'll give up Agile => discard agile
        Keep Agile ~>""",
    "relocation": """
        Move blue's cube from h8 to e5 => relocate blue h8 e5
        h8 to b8 => relocate blue h8 b8""",
    "reorganization": """
        A and C => reorganize A C
        Lift the scout => reorganize C
        Reroll all of them => reorganize A B C
        None, thanks => reorganize none""",
}
