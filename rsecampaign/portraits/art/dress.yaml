# Collars and backdrops. drawing.py explains the notation.
collar:
  flight-jacket:
    body: |
      shape leather M-90 204C-84 174-56 170-24 156L0 176L24 156C56 170 84 174 90 204Z
      both shape wool M20 147C32 146 42 154 44 165Q38 166 37 173Q30 172 28 179L16 170Z
      shape white M-20 148Q0 164 19 148L21 160Q12 172 6 173L12 204H-10L-5 173Q-16 170-22 160Z
      fine M-16 159Q0 170 16 160M0 176L2 198
  suit:
    body: |
      shape cloth M-90 204C-84 174-56 170-22 155H22C56 170 84 174 90 204Z
      shape white M-19 150L0 163L19 150L22 160L8 204H-8L-22 160Z
      shape trim M-5 163H5L3 172L8 204H-8L-3 172Z
      both shape white M18 148L0 162L11 174L22 158Z
      both shape cloth M22 154L38 170L30 176L38 181L18 204H6Z
  trench-coat:
    body: |
      shape khaki M-90 204C-84 174-56 170-24 156L0 170L24 156C56 170 84 174 90 204Z
      shape cloth M-18 154Q0 166 18 154L0 196Z
      both shape khaki M19 150L36 134L50 162L32 172L44 180L14 204H-2Z
      both fine M32 172L20 177M52 170L70 178
  uniform:
    body: |
      shape cloth M-90 204C-84 174-56 170-22 157H22C56 170 84 174 90 204Z
      both shape cloth M19 146Q10 154 0 155V169Q14 168 23 159Z
      both line gold M5 163Q13 162 18 157
      both shape gold M36 162L66 172L63 179L33 169Z
      line M0 169V204
      shape gold O5 178 2.5 O5 191 2.5 M22 184l10 2 10-2-4 6h-12Z
  spacesuit:
    body: |
      shape trim M-90 204C-86 172-56 168-24 158H24C56 168 86 172 90 204Z
      both line M48 166Q42 184 50 204M58 169Q52 186 60 204
      shape steel M-27 150Q0 164 27 150L36 164C26 186-26 186-36 164Z
      fine M-31 157Q0 178 31 157
      both flat ink O8 174 1.4 O23 169 1.4
      shape gold M4 183L-7 194H0L-3 203L9 191H2Z
  evening:
    body: |
      shape skin M-23 161C-40 170-70 170-84 204H84C70 170 40 170 23 161
      shape cloth M-50 204L-36 182Q-14 182 0 196Q14 182 36 182L50 204Z
      both shape white M30 158q10-8 18 0q12-3 16 7q14 0 15 12q12 6 11 27H36q-8-8-3-16q-8-8-3-15q-5-8 0-15Z
      both shape white O19 160 2.6 O16 165 2.6 O11.5 169 2.6 O6 171.5 2.6 O0 172.5 2.6
  overalls:
    body: |
      shape wool M-90 204C-84 174-56 170-22 156L0 178L22 156C56 170 84 174 90 204Z
      both shape cloth M30 160L43 165L38 204H25Z M0 190H30V204H0
      both shape brass O32 188 3.5
      shape trim M-19 150Q0 164 18 150L21 158Q10 169 3 169L14 184L2 180L-8 186L-3 169Q-14 167-22 158Z
  roll-neck:
    body: |
      shape cloth M-90 204C-84 174-56 170-22 158H22C56 170 84 174 90 204Z
      shape cloth M-20 146Q0 158 19 146L23 165Q0 178-24 165Z
      both fine M3 156v13M10 154v14M17 152v13M14 180v22M28 176v26M42 176v26
  lab-coat:
    body: |
      shape white M-90 204C-84 174-56 170-22 155H22C56 170 84 174 90 204Z
      shape cloth M-19 150Q0 164 19 150L22 160L6 204H-6L-22 160Z
      both shape white M21 151L38 168L29 175L35 181L14 204H4Z
      both shape trim M0 166L13 160V173Z
      shape trim O0 166 3
      bold red M46 182v12
  silk:
    body: |
      shape trim M-90 204C-82 176-56 170-22 158H22C56 170 82 176 90 204Z
      both shape trim M18 146Q10 153 3 154L0 168Q14 168 22 159Z
      line gold M0 169Q8 182 36 184L42 204M-18 149Q-10 156-4 157M18 149Q10 156 4 157
      bold gold M9 181l5-6M24 187l3-8
  robe:
    body: |
      shape cloth M-90 204L-80 164L-24 160L0 184L24 160L80 164L90 204Z
      both shape gold M20 160L50 122L58 166L0 204V186Z
      both fine M28 164L46 140M26 176L50 160
      shape red O0 190 6 8
  bare:
    body: |
      shape skin M-24 158C-50 166-84 172-90 204H90C84 172 50 166 24 158
      both fine M8 178Q22 172 38 176
  long-coat:
    body: |
      shape cloth M-90 204C-84 174-56 170-22 155H22C56 170 84 174 90 204Z
      both shape cloth M20 152L36 138L44 166L20 172Z
      both shape trim M18 166L44 168L36 204H12Z
      both shape gold O33 177 3 O30 191 3
      shape white M-8 164C-18 174-10 178-14 186C-6 188-10 196 0 202C10 196 6 188 14 186C10 178 18 174 8 164Z M-19 147Q0 159 18 147L19 159Q0 171-20 159Z
      fine M-3 169Q-7 178-3 190M4 169Q8 178 3 186
  open-shirt:
    body: |
      shape white M-90 204C-84 174-56 170-22 155L0 196L22 155C56 170 84 174 90 204Z
      both shape cloth M32 160L56 169L52 204H20Z
      both shape white M19 150L38 170L22 172L16 180L8 178Z
      fine M-8 182L6 186L-4 191M-15 160Q0 180 15 160
      shape gold O0 173 3.5
  epaulettes:
    body: |
      shape cloth M-90 204C-84 174-56 170-22 157H22C56 170 84 174 90 204Z
      shape trim M-34 164L-22 160L32 204H8Z
      both shape trim M20 144Q10 154 0 155V169Q14 168 24 159Z
      both shape gold M44 170H74L76 188H46Z M34 162C52 158 72 162 75 172C60 178 44 172 34 166Z
      both fine M51 175v12M57 176v11M63 176v11M69 175v12
      shape gold O16 178 2.6 O-14 192 2.6
  stripes:
    body: |
      shape white M-90 204C-84 174-56 170-24 159Q0 178 24 159C56 170 84 174 90 204Z
      flat cloth M-50 169Q0 190 50 169L60 173Q0 197-60 173ZM-72 180Q0 202 72 180L78 186Q0 208-78 186Z
      shape trim M-19 149Q0 162 18 149L21 157L30 170L17 166L16 178L9 165Q-10 168-22 157Z
  cuirass:
    body: |
      shape steel M-90 204C-84 174-56 170-22 157H22C56 170 84 174 90 204Z
      shape steel M-21 148Q0 160 20 148L34 166Q22 186 0 190Q-22 186-34 166Z
      both shape brass M44 166C66 162 84 176 90 204H54Q42 186 44 166Z
      fine M-25 156Q0 174 25 156M0 190V204
      both flat ink O10 179 1.4 O23 170 1.4 O52 174 1.4
  cloak:
    body: |
      shape white M-20 154Q0 166 20 154V204H-20Z
      both shape cloth M22 146C40 146 46 156 46 162C68 170 86 178 90 204H16L6 174Q20 164 22 146Z
      both fine M46 162Q34 174 14 176M40 180L46 204M58 178L68 200
      shape gold O0 174 8
      shape red O0 174 3.5
backdrop:
  rays:
    backdrop: |
      both flat glow M0 110L-12-10H12ZM0 110L40-10H72ZM0 110L110 0V42ZM0 110L110 72V98ZM0 110L110 124V152Z
  sun:
    backdrop: |
      flat glow O0 92 76
      line glow O0 92 84
      fine glow O0 92 91
  planet:
    backdrop: |
      flat glow O56 62 30
      shade M34 42A30 30 0 0 0 76 84Q40 80 34 42Z
      line white M29 64C-10 96 70 78 96 50C104 38 90 42 81 45
      flat white M-66 56l2 7 7 2-7 2-2 7-2-7-7-2 7-2Z O-80 104 1.5 O-58 128 2 O-44 26 1.5 O74 122 1.5 O-86 82 1
  skyline:
    backdrop: |
      flat glow M-70 200L-96 20L-56 0ZM60 200L44 0L92 14Z
      both flat dark M44 200V122H52V100H58V86H62L64 64L66 86H70V100H76V132H84V112H100V200Z
      both flat glow M58 106h3v8h-3ZM66 106h3v8h-3ZM58 122h3v8h-3ZM66 122h3v8h-3ZM88 120h3v8h-3Z
  rocket:
    backdrop: |
      flat glow M-100 190C-40 170 40 140 62 84L68 87C56 150 10 200-60 210Z O-62 62 15
      shape red M57 72L48 82L58 84L70 88L76 96L77 80Z
      shape white M58 82C56 64 66 50 78 42C82 58 80 74 70 87Z
      flat dark O71 62 3
      flat white O-80 104 1.5 O-60 128 1.5 O40 22 1.5 O84 118 1.5
  lightning:
    backdrop: |
      both flat glow M46 10L84 30L66 66L86 66L64 106L80 108L42 168L56 118L40 116L56 80L38 80Z
  compass:
    backdrop: |
      flat glow O0 100 80
      fine O0 100 80 O0 100 86
      both fine M80 100h6M77 79l6-1M69 60l5-3M57 43l4-4M40 31l3-5M21 23l1-6M77 121l6 1M69 140l5 3
      both shape sky M0 70L68 32L30 100L68 168L0 130Z
      both shade M0 100L68 32L30 100ZM0 100L68 168L0 130Z
  sea:
    backdrop: |
      shape glow O-58 92 20
      flat glass M-100 116H100V200H-100Z
      fine M-100 116H100M52 60q5-5 9 0q4-5 9 0M66 78q4-4 7 0q3-4 7 0
      both fine M40 126q6 5 12 0q6 5 12 0q6 5 12 0q6 5 12 0q6 5 12 0M34 138q7 6 14 0q7 6 14 0q7 6 14 0q7 6 14 0M30 152q8 6 16 0q8 6 16 0q8 6 16 0
  rigging:
    backdrop: |
      shape white M-104 30L-30 20C-44 60-44 100-34 140L-104 132Z
      fine M-62 25Q-74 80-64 136M-82 27Q-92 80-84 134
      line M44 0L48 200M50 0L72 200M56 0L98 200
      fine M45 40H64M45 58H68M46 76H72M46 94H76M47 112H80M47 130H84M47 148H88
  stars:
    backdrop: |
      shade M-100 0H100V200H-100Z
      shape white M-52 44A22 22 0 1 0-46 84A20 20 0 0 1-52 44Z
      shape white M66 56l3 9 9 3-9 3-3 9-3-9-9-3 9-3ZM-70 112l2 6 6 2-6 2-2 6-2-6-6-2 6-2ZM72 116l2 5 5 2-5 2-2 5-2-5-5-2 5-2Z O84 96 2 O46 30 2
  clouds:
    backdrop: |
      shape white M-104 96a14 14 0 0 1 20-14a16 16 0 0 1 30-4a12 12 0 0 1 18 18Z M36 132a12 12 0 0 1 14-16a15 15 0 0 1 28-4a14 14 0 0 1 26 20Z
      both fine M50 50H84M58 57H92M52 142H96M60 149H90
