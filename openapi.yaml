# Generated from schemas/ and examples/ by `make generate`.
openapi: 3.1.0
info:
  description: 'Scoring and settlement for 龙港麻将, the 16-tile mahjong of Longgang, Wenzhou. It keeps no
    state.


    Tiles are `1m`–`9m` (万), `1p`–`9p` (筒), `1s`–`9s` (条), `E S W N`, `C` (中), `F` (发), `P` (白板) and `1f`–`8f`
    (春夏秋冬梅兰竹菊). Requests may also spell them in Chinese, as Unicode tiles or with an app''s own numbers:
    see `GET /v1/tiles`.


    For an optional field, `null`, `""` and `[]` are the same as leaving it out. Answers may gain fields
    and codes in later releases. A program that follows the docs keeps working, unless CHANGELOG.md lists
    the break, with its upgrade step.'
  title: longgang
  version: 1.4.1
servers:
- url: .
  description: Wherever this document is served.
paths:
  /v1/score:
    post:
      operationId: score
      summary: Score one seat's hand
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/score/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreAnswer'
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              score:
                summary: A self-drawn win with one caishen
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 5p 99p 22s
                  melds:
                  - type: pung
                    tiles: CCC
                  flowers:
                  - 3f
                  winning_tile: 5m
                  self_draw: true
              score-chinese:
                summary: The dealer's 清一色 under 断码, typed in Chinese
                value:
                  seat_wind: 庄家
                  caishen: 五筒
                  hand: 一一二二三三万、四五六万、七八万、财神、五五万
                  melds:
                  - type: 暗杠
                    tile: 九万
                  winning_tile: 六万
                  self_draw: true
                  duanma: true
              score-numbers:
                summary: The first hand, in an app's own tile numbers
                value:
                  tile_codes: hex
                  seat_wind: south
                  caishen: 37
                  hand:
                  - 1
                  - 2
                  - 3
                  - 4
                  - 5
                  - 6
                  - 23
                  - 24
                  - 25
                  - 37
                  - 41
                  - 41
                  - 18
                  - 18
                  melds:
                  - type: peng
                    tile: 53
                  flower_count: 1
                  winning_tile: 5
                  self_draw: true
              score-counted:
                summary: A total that was counted at the table
                value:
                  seat_wind: east
                  hu: 120
                  tai: 2
              score-loser:
                summary: A seat that did not win
                value:
                  seat_wind: west
                  caishen: 5p
                  won: false
                  hand: 55p C 999m
                  flowers: 1f
              score-refused:
                summary: An impossible hand, which is refused with both its faults
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 33m 456m 789s 123p
                  melds:
                  - 333m
                  - 135s
                  winning_tile: 5m
              score-online:
                summary: 八对半 under the online rules, at a table of three
                value:
                  seat_wind: west
                  caishen: N
                  hand: 1133m 2255p 7799s EE CCC
                  winning_tile: C
                  self_draw: true
                  empty_seats:
                  - north
                  rules:
                    preset: online
              score-table:
                summary: A table's own values, where the discarder pays for all
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 222m 666p 888s 99p
                  melds:
                  - 444s
                  - 777m
                  flowers: 3f 4f 1f
                  winning_tile: 9p
                  discarder: west
                  rules:
                    hu:
                      flower: 8
                    tai:
                      all_triplets: 2
                    discarder_pays: all
      security:
      - {}
      - key: []
  /v1/score/text:
    post:
      operationId: scoreText
      summary: Score one seat's hand, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            examples:
              score:
                summary: A self-drawn win with one caishen
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 5p 99p 22s
                  melds:
                  - type: pung
                    tiles: CCC
                  flowers:
                  - 3f
                  winning_tile: 5m
                  self_draw: true
      security:
      - {}
      - key: []
  /v1/settle:
    post:
      operationId: settle
      summary: Settle one deal
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/settle/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettleAnswer'
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleRequest'
            examples:
              settle-counted:
                summary: Four counted totals; north goes broke, so 断码 is next
                value:
                  winner: east
                  chips:
                    east: 100
                    south: 100
                    west: 100
                    north: 30
                  seats:
                    east:
                      hu: 120
                      tai: 2
                    south:
                      hu: 10
                    west:
                      hu: 40
                    north:
                      hu: 20
              settle-tiles:
                summary: Tiles and totals mixed, with two claims on the discard
                value:
                  caishen: 5p
                  claimants:
                  - north
                  - south
                  discarder: east
                  winning_tile: 5m
                  seats:
                    east:
                      hand: 999m
                      melds:
                      - EEE
                    south:
                      hand: 123m 46m 789s 5p 99p 22s
                      melds:
                      - CCC
                      flowers: 3f
                    west: {}
                    north:
                      hu: 12
              settle-draw:
                summary: A draw
                value:
                  draw: true
      security:
      - {}
      - key: []
  /v1/settle/text:
    post:
      operationId: settleText
      summary: Settle one deal, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleRequest'
            examples:
              settle-counted:
                summary: Four counted totals; north goes broke, so 断码 is next
                value:
                  winner: east
                  chips:
                    east: 100
                    south: 100
                    west: 100
                    north: 30
                  seats:
                    east:
                      hu: 120
                      tai: 2
                    south:
                      hu: 10
                    west:
                      hu: 40
                    north:
                      hu: 20
      security:
      - {}
      - key: []
  /v1/match:
    post:
      operationId: playMatch
      summary: Keep a whole match
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/match/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
          - csv
          - chat
          - xlsx
      - name: detail
        in: query
        description: '`summary` leaves out `deals`.'
        schema:
          type: string
          enum:
          - full
          - summary
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchAnswer'
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
            examples:
              match-short:
                summary: A win and a draw
                value:
                  players:
                  - Ming
                  - Hua
                  - Chen
                  - Wang
                  deals:
                  - winner: Hua
                    seats:
                      Ming:
                        hu: 40
                      Hua:
                        hu: 120
                        tai: 2
                      Chen:
                        hu: 10
                      Wang:
                        hu: 20
                  - draw: true
              match-evening:
                summary: Twelve deals, with a draw, a penalty, a 拉直, 断码, a rebuy and a correction
                value:
                  players:
                  - 阿明
                  - 阿华
                  - 小陈
                  - 老王
                  deals:
                  - id: 1
                    winner: 阿明
                    self_draw: true
                    seats:
                      阿明:
                        hu: 60
                        tai: 1
                      阿华:
                        hu: 10
                      小陈:
                        hu: 0
                      老王:
                        hu: 4
                  - id: 2
                    winner: 小陈
                    discarder: 老王
                    seats:
                      阿明:
                        hu: 8
                      阿华:
                        hu: 20
                      小陈:
                        hu: 28
                        tai: 1
                      老王:
                        hu: 0
                  - id: 3
                    draw: true
                  - id: 4
                    winner: 老王
                    caishen: 五筒
                    winning_tile: 五万
                    self_draw: true
                    seats:
                      老王:
                        hand: 123456万 789条 财 99筒 22条
                        melds:
                        - 中中中
                        flowers: 秋
                      阿明:
                        hand: 111条
                      阿华: {}
                      小陈:
                        hu: 16
                  - id: penalty
                    type: transfer
                    note: 阿华诈胡，赔三家
                    payments:
                    - payer: 阿华
                      payee: 阿明
                      chips: 10
                    - payer: 阿华
                      payee: 小陈
                      chips: 10
                    - payer: 阿华
                      payee: 老王
                      chips: 10
                  - id: 5
                    winner: 阿明
                    note: 清一色
                    seats:
                      阿明:
                        lazhi: true
                      阿华:
                        hu: 0
                      小陈:
                        hu: 20
                      老王:
                        hu: 10
                  - id: rebuy
                    type: rebuy
                    player: 阿华
                    chips: 100
                  - id: 6
                    winner: 阿华
                    self_draw: true
                    seats:
                      阿明:
                        hu: 10
                      阿华:
                        hu: 120
                        tai: 2
                      小陈:
                        hu: 10
                      老王:
                        hu: 40
                  - id: 7
                    winner: 阿华
                    note: 更正：原来记成了 30 弧
                    seats:
                      阿明:
                        hu: 0
                      阿华:
                        hu: 56
                        tai: 2
                      小陈:
                        hu: 4
                      老王:
                        hu: 0
                  - id: 8
                    claimants:
                    - 阿明
                    - 老王
                    discarder: 小陈
                    seats:
                      阿明:
                        hu: 12
                      阿华:
                        hu: 0
                      小陈:
                        hu: 6
                      老王:
                        hu: 26
                        tai: 1
                  - id: 9
                    winner: 小陈
                    self_draw: true
                    seats:
                      阿明:
                        hu: 20
                      阿华:
                        hu: 8
                      小陈:
                        hu: 88
                        tai: 3
                      老王:
                        hu: 2
                  - id: 10
                    winner: 老王
                    seats:
                      阿明:
                        hu: 4
                      阿华:
                        hu: 32
                      小陈:
                        hu: 0
                      老王:
                        hu: 20
                  - id: 11
                    winner: 阿明
                    discarder: 阿华
                    seats:
                      阿明:
                        hu: 34
                        tai: 1
                      阿华:
                        hu: 10
                      小陈:
                        hu: 10
                      老王:
                        hu: 10
                  - id: 12
                    winner: 小陈
                    self_draw: true
                    seats:
                      阿明:
                        hu: 0
                      阿华:
                        hu: 16
                      小陈:
                        hu: 44
                        tai: 1
                      老王:
                        hu: 24
              match-substitute:
                summary: Three players, a substitute, and a deal known only by its result
                value:
                  title: 周五一号桌
                  date: '2026-12-18'
                  players:
                  - 阿明
                  - 阿华
                  - 小陈
                  deals:
                  - winner: 阿华
                    discarder: 小陈
                    seats:
                      阿明:
                        hu: 10
                      阿华:
                        hu: 60
                        tai: 1
                      小陈: {}
                  - type: seating
                    players:
                    - 阿华
                    - 王建国
                    - 阿明
                    note: 小陈先走
                  - type: result
                    winner: 王建国
                    net:
                      王建国: 40
                      阿华: -24
                      阿明: -16
      security:
      - {}
      - key: []
  /v1/match/text:
    post:
      operationId: playMatchText
      summary: Keep a whole match, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
            examples:
              match-short:
                summary: A win and a draw
                value:
                  players:
                  - Ming
                  - Hua
                  - Chen
                  - Wang
                  deals:
                  - winner: Hua
                    seats:
                      Ming:
                        hu: 40
                      Hua:
                        hu: 120
                        tai: 2
                      Chen:
                        hu: 10
                      Wang:
                        hu: 20
                  - draw: true
      security:
      - {}
      - key: []
  /v1/match/csv:
    post:
      operationId: playMatchCsv
      summary: Keep a whole match, as a sheet inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
            examples:
              match-short:
                summary: A win and a draw
                value:
                  players:
                  - Ming
                  - Hua
                  - Chen
                  - Wang
                  deals:
                  - winner: Hua
                    seats:
                      Ming:
                        hu: 40
                      Hua:
                        hu: 120
                        tai: 2
                      Chen:
                        hu: 10
                      Wang:
                        hu: 20
                  - draw: true
      security:
      - {}
      - key: []
  /v1/match/chat:
    post:
      operationId: playMatchChat
      summary: Keep a whole match, as a post for a chat inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
            examples:
              match-short:
                summary: A win and a draw
                value:
                  players:
                  - Ming
                  - Hua
                  - Chen
                  - Wang
                  deals:
                  - winner: Hua
                    seats:
                      Ming:
                        hu: 40
                      Hua:
                        hu: 120
                        tai: 2
                      Chen:
                        hu: 10
                      Wang:
                        hu: 20
                  - draw: true
      security:
      - {}
      - key: []
  /v1/match/xlsx:
    post:
      operationId: playMatchXlsx
      summary: Keep a whole match, as a workbook inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/File'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
            examples:
              match-short:
                summary: A win and a draw
                value:
                  players:
                  - Ming
                  - Hua
                  - Chen
                  - Wang
                  deals:
                  - winner: Hua
                    seats:
                      Ming:
                        hu: 40
                      Hua:
                        hu: 120
                        tai: 2
                      Chen:
                        hu: 10
                      Wang:
                        hu: 20
                  - draw: true
      security:
      - {}
      - key: []
  /v1/waits:
    post:
      operationId: findWaits
      summary: Find which tiles win
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/waits/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaitsAnswer'
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaitsRequest'
            examples:
              waits:
                summary: Two tiles win, and so do a caishen and the seat's own flower
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 123p 23s CC
      security:
      - {}
      - key: []
  /v1/waits/text:
    post:
      operationId: findWaitsText
      summary: Find which tiles win, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WaitsRequest'
            examples:
              waits:
                summary: Two tiles win, and so do a caishen and the seat's own flower
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 123p 23s CC
      security:
      - {}
      - key: []
  /v1/advice:
    post:
      operationId: advise
      summary: Say what helps and what to discard
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/advice/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdviceAnswer'
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceRequest'
            examples:
              advice:
                summary: 'Seventeen tiles: discarding the west wind leaves the hand ready'
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 123p 24s CC W
                  seen: 3s W
              advice-claim:
                summary: What to do with another seat's discard
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 13p 22s CC W
                  offered: C
                  discarder: north
      security:
      - {}
      - key: []
  /v1/advice/text:
    post:
      operationId: adviseText
      summary: Say what helps and what to discard, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdviceRequest'
            examples:
              advice:
                summary: 'Seventeen tiles: discarding the west wind leaves the hand ready'
                value:
                  seat_wind: south
                  caishen: 5p
                  hand: 123m 456m 789s 123p 24s CC W
                  seen: 3s W
      security:
      - {}
      - key: []
  /v1/play:
    post:
      operationId: playDeal
      summary: Follow a deal move by move
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/play/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayAnswer'
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayRequest'
            examples:
              play:
                summary: Four moves of a deal for three; south may now win, chow or pass
                value:
                  caishen: F
                  empty_seats:
                  - north
                  wall: 1119m 258p 14s 5555s ESF  234m 567m 345p 678p 23s NN  89m 11p 99p 6789s EE WW
                    CC  7m S
                  moves:
                  - seat: east
                    type: discard
                    tile: E
                  - seat: west
                    type: pung
                  - seat: west
                    type: discard
                    tile: 9s
                  - seat: east
                    type: discard
                    tile: 4s
      security:
      - {}
      - key: []
  /v1/play/text:
    post:
      operationId: playDealText
      summary: Follow a deal move by move, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayRequest'
            examples:
              play:
                summary: Four moves of a deal for three; south may now win, chow or pass
                value:
                  caishen: F
                  empty_seats:
                  - north
                  wall: 1119m 258p 14s 5555s ESF  234m 567m 345p 678p 23s NN  89m 11p 99p 6789s EE WW
                    CC  7m S
                  moves:
                  - seat: east
                    type: discard
                    tile: E
                  - seat: west
                    type: pung
                  - seat: west
                    type: discard
                    tile: 9s
                  - seat: east
                    type: discard
                    tile: 4s
      security:
      - {}
      - key: []
  /v1/season:
    post:
      operationId: addUpSeason
      summary: Add up a season
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/season/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
          - csv
          - chat
          - xlsx
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonAnswer'
            text/plain:
              schema:
                type: string
            text/csv:
              schema:
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      description: The body may instead be a sheet or a workbook, of any Content-Type.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              season:
                summary: A sheet and a match, with two names for one player
                value:
                  matches:
                  - '日期,阿明,阿华,老王

                    2026/12/4,+30,-10,-20

                    2026/12/11,-15,,+15'
                  - date: '2026-12-18'
                    players:
                    - 阿明
                    - 王建国
                    deals:
                    - winner: 王建国
                      seats:
                        阿明: {}
                        王建国:
                          hu: 60
                          tai: 1
                  aliases:
                    老王: 王建国
      security:
      - {}
      - key: []
  /v1/season/text:
    post:
      operationId: addUpSeasonText
      summary: Add up a season, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              season:
                summary: A sheet and a match, with two names for one player
                value:
                  matches:
                  - '日期,阿明,阿华,老王

                    2026/12/4,+30,-10,-20

                    2026/12/11,-15,,+15'
                  - date: '2026-12-18'
                    players:
                    - 阿明
                    - 王建国
                    deals:
                    - winner: 王建国
                      seats:
                        阿明: {}
                        王建国:
                          hu: 60
                          tai: 1
                  aliases:
                    老王: 王建国
      security:
      - {}
      - key: []
  /v1/season/csv:
    post:
      operationId: addUpSeasonCsv
      summary: Add up a season, as a sheet inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              season:
                summary: A sheet and a match, with two names for one player
                value:
                  matches:
                  - '日期,阿明,阿华,老王

                    2026/12/4,+30,-10,-20

                    2026/12/11,-15,,+15'
                  - date: '2026-12-18'
                    players:
                    - 阿明
                    - 王建国
                    deals:
                    - winner: 王建国
                      seats:
                        阿明: {}
                        王建国:
                          hu: 60
                          tai: 1
                  aliases:
                    老王: 王建国
      security:
      - {}
      - key: []
  /v1/season/chat:
    post:
      operationId: addUpSeasonChat
      summary: Add up a season, as a post for a chat inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              season:
                summary: A sheet and a match, with two names for one player
                value:
                  matches:
                  - '日期,阿明,阿华,老王

                    2026/12/4,+30,-10,-20

                    2026/12/11,-15,,+15'
                  - date: '2026-12-18'
                    players:
                    - 阿明
                    - 王建国
                    deals:
                    - winner: 王建国
                      seats:
                        阿明: {}
                        王建国:
                          hu: 60
                          tai: 1
                  aliases:
                    老王: 王建国
      security:
      - {}
      - key: []
  /v1/season/xlsx:
    post:
      operationId: addUpSeasonXlsx
      summary: Add up a season, as a workbook inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/File'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonRequest'
            examples:
              season:
                summary: A sheet and a match, with two names for one player
                value:
                  matches:
                  - '日期,阿明,阿华,老王

                    2026/12/4,+30,-10,-20

                    2026/12/11,-15,,+15'
                  - date: '2026-12-18'
                    players:
                    - 阿明
                    - 王建国
                    deals:
                    - winner: 王建国
                      seats:
                        阿明: {}
                        王建国:
                          hu: 60
                          tai: 1
                  aliases:
                    老王: 王建国
      security:
      - {}
      - key: []
  /v1/audit:
    post:
      operationId: audit
      summary: Check what was really paid
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: 'A generated client reads only JSON here: have it call `/v1/audit/text` or the like.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditAnswer'
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AuditRequest'
            examples:
              audit:
                summary: Two records of what was really paid; the second is a chip out
                value:
                  records:
                  - id: d1
                    seat_wind: east
                    hu: 120
                    tai: 2
                    paid:
                      east: 99
                  - id: d2
                    seat_wind: south
                    hu: 60
                    tai: 1
                    paid:
                      south: 42
                      west: -13
      security:
      - {}
      - key: []
  /v1/audit/text:
    post:
      operationId: auditText
      summary: Check what was really paid, as a receipt inside JSON
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Text'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AuditRequest'
            examples:
              audit:
                summary: Two records of what was really paid; the second is a chip out
                value:
                  records:
                  - id: d1
                    seat_wind: east
                    hu: 120
                    tai: 2
                    paid:
                      east: 99
                  - id: d2
                    seat_wind: south
                    hu: 60
                    tai: 1
                    paid:
                      south: 42
                      west: -13
      security:
      - {}
      - key: []
  /v1/score/batch:
    post:
      operationId: scoreBatch
      summary: Score many hands
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              batch:
                summary: Two hands under one house rule; the second is refused by itself
                value:
                  rules:
                    doubling: every_tai
                  hands:
                  - seat_wind: south
                    caishen: 5p
                    hand: 123m 456m 789s 123p 234s 99p
                    winning_tile: 5m
                  - seat_wind: south
                    caishen: 5p
                    hand: 123m
      security:
      - {}
      - key: []
  /v1/settle/batch:
    post:
      operationId: settleBatch
      summary: Settle many deals
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SettleBatchAnswer'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleBatchRequest'
            examples:
              settle-batch:
                summary: Two deals, each with an id
                value:
                  deals:
                  - id: d1
                    winner: east
                    seats:
                      east:
                        hu: 120
                        tai: 2
                      south:
                        hu: 10
                      west:
                        hu: 40
                      north:
                        hu: 20
                  - id: d2
                    draw: true
      security:
      - {}
      - key: []
  /v1/tiles/parse:
    post:
      operationId: parseTiles
      summary: Read tiles into codes
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParseAnswer'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ParseRequest'
            examples:
              parse:
                summary: Tiles as someone typed them, read into the plain codes
                value:
                  tiles: 一二三万，幺鸡，🀄，财神
                  caishen: 5p
      security:
      - {}
      - key: []
  /v1/tiles/read:
    post:
      operationId: readTyped
      summary: Read a typed hand and its melds
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TypedAnswer'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedRequest'
            examples:
              typed:
                summary: A hand with its melds, as a player types it
                value:
                  text: 123456万 99筒 22条 碰中 [789条]
      security:
      - {}
      - key: []
  /v1/match/plain:
    post:
      operationId: plainMatch
      summary: Put a match into plain codes
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlainMatch'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRequest'
            examples:
              match-plain:
                summary: A match in any spelling, put into the plain codes
                value:
                  players:
                  - 阿明
                  - 阿华
                  deals:
                  - winner: 阿华
                    caishen: 五筒
                    seats:
                      阿明:
                        melds:
                        - 碰中
                      阿华:
                        hu: 40
      security:
      - {}
      - key: []
  /v1/files/read:
    post:
      operationId: readFile
      summary: Tell JSON from a sheet
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FileAnswer'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FileRequest'
            examples:
              file:
                summary: A file in UTF-16 that turns out to be JSON
                value:
                  file: //57ACIAcABsAGEAeQBlAHIAcwAiADoAIABbACIAP5YOZiIALAAgACIAP5ZOUyIAXQB9AA==
      security:
      - {}
      - key: []
  /v1/rules/resolve:
    post:
      operationId: resolveRules
      summary: Spell out rules in full
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResolvedRules'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulesRequest'
            examples:
              rules-resolve:
                summary: A preset with one entry changed, spelt out in full
                value:
                  rules:
                    preset: online
                    tai:
                      all_triplets: 2
      security:
      - {}
      - key: []
  /v1/rules/example:
    post:
      operationId: showRule
      summary: Work out a rule's example
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExampleAnswer'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '408':
          $ref: '#/components/responses/Problem408'
        '413':
          $ref: '#/components/responses/Problem413'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExampleRequest'
            examples:
              rules-example:
                summary: What a hand pays under each choice of a rule
                value:
                  rule: discarder_pays
      security:
      - {}
      - key: []
  /v1/rules:
    get:
      operationId: listRules
      summary: List the house rules and presets
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      - name: format
        in: query
        description: '`text` is for a person.'
        schema:
          type: string
          enum:
          - json
          - text
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesAnswer'
            text/plain:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Problem400'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
  /v1/tiles:
    get:
      operationId: listTiles
      summary: List the tiles and their spellings
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TilesAnswer'
        '400':
          $ref: '#/components/responses/Problem400'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
  /healthz:
    get:
      operationId: health
      summary: Health and version
      tags:
      - longgang
      parameters:
      - name: lang
        in: query
        description: For labels and messages. Overrides Accept-Language.
        schema:
          type: string
          enum:
          - en
          - zh
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              description: The request's own, if it sent a plain one, or a new one. It is in the log.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '400':
          $ref: '#/components/responses/Problem400'
        '414':
          $ref: '#/components/responses/Problem414'
        '422':
          $ref: '#/components/responses/Problem422'
        '431':
          $ref: '#/components/responses/Problem431'
components:
  schemas:
    Tile:
      description: A tile in any spelling. An integer needs `tile_codes` or `tile_map`.
      anyOf:
      - type: string
      - type: integer
    Tiles:
      description: One string, such as "123m 55p EEE" or "一二三万 东东", or a list.
      anyOf:
      - type: string
        maxLength: 1024
      - type: array
        items:
          $ref: '#/components/schemas/Tile'
        maxItems: 64
    ManyTiles:
      description: One string, such as "123m 55p EEE" or "一二三万 东东", or a list.
      anyOf:
      - type: string
        maxLength: 1024
      - type: array
        items:
          $ref: '#/components/schemas/Tile'
        maxItems: 144
    Stated:
      description: The winner's `hu.total` and `tai.total`, as the table or the app had them.
      type: object
      properties:
        hu:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        tai:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
      additionalProperties: false
    HuTable:
      description: The 弧 that each item earns.
      type: object
      properties:
        base:
          description: For any win.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100
        flower:
          description: For each flower set aside.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
        self_draw:
          description: The winning tile is self-drawn.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
        closed_wait:
          description: The winning tile is the middle of a chow.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
        value_pair:
          description: A pair of 中, 发 or the seat's own wind, when it earns.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
        edge_wait:
          description: The winning tile is the 3 of 123, or the 7 of 789.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
        pair_wait:
          description: The winning tile completes the pair. It adds to a value pair.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 100
      additionalProperties: false
    TaiTable:
      description: 'What each pattern is worth: so many 台, or `lazhi`.'
      type: object
      properties:
        red_dragon:
          description: A triplet or kong of 中.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        green_dragon:
          description: A triplet or kong of 发.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        seat_wind:
          description: A triplet or kong of the seat's own wind.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        double_caishen:
          description: Two or more wild cards.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        own_flower:
          description: An own flower, held or set aside.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        four_flowers:
          description: An own flower, and three others set aside.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        no_caishen:
          description: No wild card.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        half_flush:
          description: One suit, with a wind or dragon.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        all_triplets:
          description: Five triplets or kongs.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        full_straight:
          description: The chows 123, 456 and 789 of one suit.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        mixed_caishen:
          description: Three mixed wild cards that call a value tile.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        four_winds:
          description: Triplets or kongs of all four winds.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        little_four_winds:
          description: Triplets or kongs of three winds, and a pair of the fourth.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        all_major_triplets:
          description: Five major triplets or kongs, and a major pair. It is 对对胡 as well.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        full_flush:
          description: One suit, with no wind or dragon.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        self_draw:
          description: The win is self-drawn.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        robbed_kong:
          description: The winning tile was being added to a pung.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        kong_replacement:
          description: The winning tile replaced a kong or a flower.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        last_tile:
          description: The winning tile is the seat's last, in 分张.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        all_chows:
          description: Five chows, and a pair that is not of value tiles.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        concealed_hand:
          description: No meld but concealed kongs.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        all_melded:
          description: Five open melds, won on a discard.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
        three_concealed:
          description: Three or more concealed triplets or concealed kongs. One that a discard completes
            is exposed.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 20
          - type: string
            enum:
            - lazhi
          - type: 'null'
      additionalProperties: false
    HouseRules:
      description: House rules for this request. They override the server's own. See `GET /v1/rules`.
      type: object
      properties:
        preset:
          description: A set of values to start from, instead of the server's. The other keys override
            it.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesPreset'
          - type: 'null'
        hu:
          anyOf:
          - $ref: '#/components/schemas/HuTable'
          - type: 'null'
        tai:
          anyOf:
          - $ref: '#/components/schemas/TaiTable'
          - type: 'null'
        doubling:
          description: Which 台 double the 弧.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesDoubling'
          - type: 'null'
        rounding:
          description: When the 弧 are rounded up to a multiple of 10.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesRounding'
          - type: 'null'
        minimum_hu:
          description: What a total of 0 counts as.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesMinimumHu'
          - type: 'null'
        lazhi_from:
          description: Whether a total of exactly the cap is 拉直.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesLazhiFrom'
          - type: 'null'
        lazhi_tai:
          description: How many 台 a 拉直 is paid with.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesLazhiTai'
          - type: 'null'
        value_pair:
          description: When a pair of 中, 发 or the seat's own wind earns 2弧.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesValuePair'
          - type: 'null'
        double_caishen:
          description: Which wild cards count towards 双财神.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesDoubleCaishen'
          - type: 'null'
        mixed_caishen:
          description: When a complete hand with three mixed wild cards is 拉直.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesMixedCaishen'
          - type: 'null'
        loser_wilds:
          description: What wild cards do for a seat that did not win, besides 双财神.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesLoserWilds'
          - type: 'null'
        white_dragon:
          description: What the four 白板 are.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesWhiteDragon'
          - type: 'null'
        blessing_zeroes_others:
          description: Whether 天胡, 地胡 and 人胡 make the other totals 0.
          type:
          - boolean
          - 'null'
        dealer_after_draw:
          description: Who deals after a draw.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesDealerAfterDraw'
          - type: 'null'
        duanma_lasts:
          description: How long 断码 applies once someone has run out of chips.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesDuanmaLasts'
          - type: 'null'
        cap:
          description: The highest total, and what a 拉直 is paid as.
          type:
          - integer
          - 'null'
          minimum: 100
          maximum: 10000
          multipleOf: 10
        tai_chips:
          description: The chips for the win itself, and for each 台.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
        duanma_tai_chips:
          description: The chips for the win and for each 台 under 断码.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000
        full_straight:
          description: Whether 123, 456 and 789 of one suit earn a 台.
          type:
          - boolean
          - 'null'
        four_flowers:
          description: Whether 自家花 with three other flowers earns another 台.
          type:
          - boolean
          - 'null'
        little_four_winds:
          description: Whether three wind triplets and a pair of the fourth are 拉直.
          type:
          - boolean
          - 'null'
        eight_pairs:
          description: Whether a hand of pairs wins. If so, it is 拉直.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesEightPairs'
          - type: 'null'
        human_win:
          description: Whether a win in the first go-round, by a seat other than the dealer, is 拉直.
          type:
          - boolean
          - 'null'
        no_caishen:
          description: Who earns a 台 for holding no wild card.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesNoCaishen'
          - type: 'null'
        self_draw_on_pair:
          description: Whether a self-drawn tile that completes the pair earns the 2弧 for self-draw.
          type:
          - boolean
          - 'null'
        dealer_doubles:
          description: Whether the 弧 count twice when the dealer pays or is paid.
          type:
          - boolean
          - 'null'
        round_payments:
          description: Whether each payment of a deal is rounded up to a multiple of 10.
          type:
          - boolean
          - 'null'
        eight_flowers:
          description: When waits and advice take the set to have 梅兰竹菊.
          type:
          - boolean
          - 'null'
        discarder_pays:
          description: Who pays the winner after a win on a discard.
          anyOf:
          - $ref: '#/components/schemas/HouseRulesDiscarderPays'
          - type: 'null'
        side_payments:
          description: Whether the seats that did not win pay each other.
          type:
          - boolean
          - 'null'
      additionalProperties: false
    DeclaredMeld:
      description: A group with its type, and either all its tiles or its lowest.
      type: object
      properties:
        type:
          description: '`chow`, `pung`, `kong`, `concealed_kong`, `concealed_pung` or `pair`; also `chi`,
            `peng`, `pon`, `added_kong`, 吃, 碰, 明杠, 加杠, 暗杠, 暗刻, 将 and the other usual words.'
          type: string
        tiles:
          description: All of its tiles.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        tile:
          description: 'Instead of `tiles`: the tile of a pung or kong, or the lowest of a chow.'
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        concealed:
          description: True if it was not claimed. A concealed chow or pung, and a pair, are tiles of
            the hand.
          type:
          - boolean
          - 'null'
      required:
      - type
      additionalProperties: false
    SeatHolding:
      description: 'One seat: its tiles, or a total that was counted at the table. `{}` holds nothing.'
      type: object
      properties:
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        melds:
          description: The sets that were laid down. A concealed group goes in `hand`, or says that it
            is one.
          type:
          - array
          - 'null'
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
        extra_tai:
          description: 'With a winner''s tiles: 台 that the table agreed for something else.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        hu:
          description: 'Instead of tiles: the 弧 as counted at the table, after doubling. At least the
            base for a winner, who may leave it out for a 拉直.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        tai:
          description: 'With `hu`: the winner''s 台. They never double `hu`.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        lazhi:
          description: 'Instead of tiles: the winner''s hand is 拉直. False says that a count of exactly
            the cap was not.'
          type:
          - boolean
          - 'null'
        three_identical_caishen:
          description: 'Instead of tiles: the winner has three caishen that are the same playing tile,
            which is 拉直 and makes the other totals 0.'
          type:
          - boolean
          - 'null'
      additionalProperties: false
    DealRecord:
      description: A settle request, with `paid`, `stated` or both.
      type: object
      properties:
        paid:
          description: What each seat won or lost, like `net`.
          anyOf:
          - $ref: '#/components/schemas/DealRecordPaid'
          - type: 'null'
        stated:
          anyOf:
          - $ref: '#/components/schemas/Stated'
          - type: 'null'
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        winning_tile:
          description: Needed where the chips depend on it. Without it a score gives the least, with every
            outcome in `by_winning_tile`, and a deal is refused.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        self_draw:
          description: '自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.'
          type:
          - boolean
          - 'null'
        special:
          description: '`heavenly` (天胡), `earthly` (地胡), `robbed_kong` (抢杠), `kong_replacement` (杠上开花),
            `last_tile` (海底) or, under the house rule `human_win`, `human` (人胡).'
          type:
          - string
          - 'null'
        draw:
          description: '流庄: nobody won, and nothing is paid.'
          type:
          - boolean
          - 'null'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/DealRecordTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/DealRecordTileMap'
          - type: 'null'
        empty_seats:
          description: 'For a table of two or three: the winds at which nobody sits. Never `east`.'
          type:
          - array
          - 'null'
          maxItems: 2
          items:
            type: string
        winner:
          description: Who won. Give exactly one of `winner`, `claimants` and `draw`.
          type:
          - string
          - 'null'
        claimants:
          description: 'All who claimed the discard: the first counter-clockwise from `discarder` wins.'
          type:
          - array
          - 'null'
          maxItems: 3
          items:
            type: string
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type:
          - string
          - 'null'
        liable:
          description: '包牌: who pays every share of the win.'
          type:
          - string
          - 'null'
        seats:
          description: What each who is seated holds. A draw needs none.
          anyOf:
          - $ref: '#/components/schemas/DealRecordSeats'
          - type: 'null'
        chips:
          description: Each seat's chips before the deal.
          anyOf:
          - $ref: '#/components/schemas/DealRecordChips'
          - type: 'null'
        duanma:
          description: 'Whether 断码 applies. If it is left out: whether anyone in `chips` has none.'
          type:
          - boolean
          - 'null'
        id:
          description: Your own name for it. The answer repeats it.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
      additionalProperties: false
    HandRecord:
      description: A score request, with `paid`, `stated` or both. Its `paid` has no side payments.
      type: object
      properties:
        paid:
          description: What each seat won or lost, like `net`.
          anyOf:
          - $ref: '#/components/schemas/HandRecordPaid'
          - type: 'null'
        stated:
          anyOf:
          - $ref: '#/components/schemas/Stated'
          - type: 'null'
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        melds:
          description: The sets that were laid down. A concealed group goes in `hand`, or says that it
            is one.
          type:
          - array
          - 'null'
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
        extra_tai:
          description: 'With a winner''s tiles: 台 that the table agreed for something else.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        hu:
          description: 'Instead of tiles: the 弧 as counted at the table, after doubling. At least the
            base for a winner, who may leave it out for a 拉直.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        tai:
          description: 'With `hu`: the winner''s 台. They never double `hu`.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        lazhi:
          description: 'Instead of tiles: the winner''s hand is 拉直. False says that a count of exactly
            the cap was not.'
          type:
          - boolean
          - 'null'
        three_identical_caishen:
          description: 'Instead of tiles: the winner has three caishen that are the same playing tile,
            which is 拉直 and makes the other totals 0.'
          type:
          - boolean
          - 'null'
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        winning_tile:
          description: Needed where the chips depend on it. Without it a score gives the least, with every
            outcome in `by_winning_tile`, and a deal is refused.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        self_draw:
          description: '自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.'
          type:
          - boolean
          - 'null'
        special:
          description: '`heavenly` (天胡), `earthly` (地胡), `robbed_kong` (抢杠), `kong_replacement` (杠上开花),
            `last_tile` (海底) or, under the house rule `human_win`, `human` (人胡).'
          type:
          - string
          - 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/HandRecordTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/HandRecordTileMap'
          - type: 'null'
        empty_seats:
          description: 'For a table of two or three: the winds at which nobody sits. Never `east`.'
          type:
          - array
          - 'null'
          maxItems: 2
          items:
            type: string
        seat_wind:
          description: '`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.'
          type: string
        won:
          description: 'False scores a seat that did not win, with no payments; with `special: last_tile`
            it may hold 17 tiles. True if it is left out.'
          type:
          - boolean
          - 'null'
        duanma:
          description: Whether 断码 applies. False if it is left out.
          type:
          - boolean
          - 'null'
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type:
          - string
          - 'null'
        liable:
          description: '包牌: who pays every share of the win.'
          type:
          - string
          - 'null'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        id:
          description: Your own name for it. The answer repeats it.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
      required:
      - seat_wind
      additionalProperties: false
    SheetSource:
      description: A sheet, with what it does not say of itself. Give `sheet` or `file`.
      type: object
      properties:
        sheet:
          description: CSV, a Markdown table, or lines from a chat.
          type:
          - string
          - 'null'
          maxLength: 8388608
        file:
          description: A workbook, or a file of such text, in base64.
          type:
          - string
          - 'null'
        players:
          description: Which headings are players.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 40
        values:
          description: '`running` is totals so far: `running_afresh` if they begin afresh with each match,
            and `running_on` if not. `chips` is counts at the end.'
          anyOf:
          - $ref: '#/components/schemas/SheetSourceValues'
          - type: 'null'
        starting_chips:
          description: What each player's count began at.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
        year:
          description: Of dates that have none, such as 1月3日.
          type:
          - integer
          - 'null'
          minimum: 1900
          maximum: 2999
        day_first:
          description: Whether 01/03/2026 is 1 March.
          type:
          - boolean
          - 'null'
        encoding:
          description: Of a `file` that is text, such as `big5`.
          type:
          - string
          - 'null'
          maxLength: 40
        worksheets:
          description: Which worksheets count, by name.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 200
        layout:
          description: How the results are laid out.
          anyOf:
          - $ref: '#/components/schemas/SheetSourceLayout'
          - type: 'null'
        header_row:
          description: The row that holds the headings. In a workbook, `五月!3` is one worksheet's.
          anyOf:
          - type: integer
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
            maxItems: 1000
          - type: 'null'
        skip_rows:
          description: Rows or chat lines that do not count, such as `2,7-9` or `五月!7`.
          anyOf:
          - type: integer
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
            maxItems: 1000
          - type: 'null'
        keep_rows:
          description: Rows or chat lines that count, though they were set aside.
          anyOf:
          - type: integer
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
            maxItems: 1000
          - type: 'null'
        skip_columns:
          description: Columns that do not count, by heading or letter, such as `五月!F`.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 200
        keep_columns:
          description: Columns that count, though they were set aside.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 200
        prefer_rows:
          description: Rows that count in place of other figures for their evening elsewhere.
          anyOf:
          - type: integer
          - type: string
          - type: array
            items:
              anyOf:
              - type: integer
              - type: string
            maxItems: 1000
          - type: 'null'
        prefer_columns:
          description: The same, where each evening is a column.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 200
        fees:
          description: Headings that make a row add up, but are not ranked.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 200
        losses:
          description: 'With a row for each player: the heading of what was lost, or brought.'
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 200
      additionalProperties: false
    Sheet:
      description: CSV, a Markdown table or lines from a chat, with what each player won or lost.
      type: string
    ScoreRequest:
      description: One seat's hand, as tiles or as a count made at the table.
      type: object
      properties:
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        melds:
          description: The sets that were laid down. A concealed group goes in `hand`, or says that it
            is one.
          type:
          - array
          - 'null'
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
        extra_tai:
          description: 'With a winner''s tiles: 台 that the table agreed for something else.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        hu:
          description: 'Instead of tiles: the 弧 as counted at the table, after doubling. At least the
            base for a winner, who may leave it out for a 拉直.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000
        tai:
          description: 'With `hu`: the winner''s 台. They never double `hu`.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 20
        lazhi:
          description: 'Instead of tiles: the winner''s hand is 拉直. False says that a count of exactly
            the cap was not.'
          type:
          - boolean
          - 'null'
        three_identical_caishen:
          description: 'Instead of tiles: the winner has three caishen that are the same playing tile,
            which is 拉直 and makes the other totals 0.'
          type:
          - boolean
          - 'null'
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        winning_tile:
          description: Needed where the chips depend on it. Without it a score gives the least, with every
            outcome in `by_winning_tile`, and a deal is refused.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        self_draw:
          description: '自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.'
          type:
          - boolean
          - 'null'
        special:
          description: '`heavenly` (天胡), `earthly` (地胡), `robbed_kong` (抢杠), `kong_replacement` (杠上开花),
            `last_tile` (海底) or, under the house rule `human_win`, `human` (人胡).'
          type:
          - string
          - 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/ScoreRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/ScoreRequestTileMap'
          - type: 'null'
        empty_seats:
          description: 'For a table of two or three: the winds at which nobody sits. Never `east`.'
          type:
          - array
          - 'null'
          maxItems: 2
          items:
            type: string
        seat_wind:
          description: '`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.'
          type: string
        won:
          description: 'False scores a seat that did not win, with no payments; with `special: last_tile`
            it may hold 17 tiles. True if it is left out.'
          type:
          - boolean
          - 'null'
        duanma:
          description: Whether 断码 applies. False if it is left out.
          type:
          - boolean
          - 'null'
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type:
          - string
          - 'null'
        liable:
          description: '包牌: who pays every share of the win.'
          type:
          - string
          - 'null'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        id:
          description: Your own name for it. The answer repeats it.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
      required:
      - seat_wind
      additionalProperties: false
    SettleRequest:
      description: 'One deal: who won, and what each seat holds.'
      type: object
      properties:
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        winning_tile:
          description: Needed where the chips depend on it. Without it a score gives the least, with every
            outcome in `by_winning_tile`, and a deal is refused.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        self_draw:
          description: '自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.'
          type:
          - boolean
          - 'null'
        special:
          description: '`heavenly` (天胡), `earthly` (地胡), `robbed_kong` (抢杠), `kong_replacement` (杠上开花),
            `last_tile` (海底) or, under the house rule `human_win`, `human` (人胡).'
          type:
          - string
          - 'null'
        draw:
          description: '流庄: nobody won, and nothing is paid.'
          type:
          - boolean
          - 'null'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/SettleRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/SettleRequestTileMap'
          - type: 'null'
        empty_seats:
          description: 'For a table of two or three: the winds at which nobody sits. Never `east`.'
          type:
          - array
          - 'null'
          maxItems: 2
          items:
            type: string
        winner:
          description: Who won. Give exactly one of `winner`, `claimants` and `draw`.
          type:
          - string
          - 'null'
        claimants:
          description: 'All who claimed the discard: the first counter-clockwise from `discarder` wins.'
          type:
          - array
          - 'null'
          maxItems: 3
          items:
            type: string
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type:
          - string
          - 'null'
        liable:
          description: '包牌: who pays every share of the win.'
          type:
          - string
          - 'null'
        seats:
          description: What each who is seated holds. A draw needs none.
          anyOf:
          - $ref: '#/components/schemas/SettleRequestSeats'
          - type: 'null'
        chips:
          description: Each seat's chips before the deal.
          anyOf:
          - $ref: '#/components/schemas/SettleRequestChips'
          - type: 'null'
        duanma:
          description: 'Whether 断码 applies. If it is left out: whether anyone in `chips` has none.'
          type:
          - boolean
          - 'null'
        id:
          description: Your own name for it. The answer repeats it.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
      additionalProperties: false
    AgreedPayment:
      description: One player pays another.
      type: object
      properties:
        payer:
          type: string
        payee:
          type: string
        chips:
          type: integer
          minimum: 1
          maximum: 1000000000
      required:
      - chips
      - payee
      - payer
      additionalProperties: false
    MatchEntry:
      description: A deal, a result, a transfer, a rebuy or a new seating. Players go by name.
      type: object
      properties:
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        winning_tile:
          description: Needed where the chips depend on it. Without it a score gives the least, with every
            outcome in `by_winning_tile`, and a deal is refused.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        self_draw:
          description: '自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.'
          type:
          - boolean
          - 'null'
        special:
          description: '`heavenly` (天胡), `earthly` (地胡), `robbed_kong` (抢杠), `kong_replacement` (杠上开花),
            `last_tile` (海底) or, under the house rule `human_win`, `human` (人胡).'
          type:
          - string
          - 'null'
        draw:
          description: '流庄: nobody won, and nothing is paid.'
          type:
          - boolean
          - 'null'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        type:
          description: '`deal` if it is left out.'
          anyOf:
          - $ref: '#/components/schemas/MatchEntryType'
          - type: 'null'
        id:
          description: An identical entry with the same `id` counts once, so a retry is safe.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
        note:
          description: Echoed in the answer and the receipts.
          type:
          - string
          - 'null'
          maxLength: 200
        winner:
          description: Who won. Give exactly one of `winner`, `claimants` and `draw`. For a result it
            is optional, and moves the dealer.
          type:
          - string
          - 'null'
        claimants:
          description: 'All who claimed the discard: the first counter-clockwise from `discarder` wins.'
          type:
          - array
          - 'null'
          maxItems: 3
          items:
            type: string
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type:
          - string
          - 'null'
        liable:
          description: '包牌: who pays every share of the win.'
          type:
          - string
          - 'null'
        seats:
          description: What each who is seated holds. A draw needs none.
          anyOf:
          - $ref: '#/components/schemas/MatchEntrySeats'
          - type: 'null'
        dealer:
          description: Who dealt, where that is not the player in turn.
          type:
          - string
          - 'null'
        duanma:
          description: Whether 断码 applies, where that is not what the match works out.
          type:
          - boolean
          - 'null'
        as_played:
          description: The `dealer` is known to be right, so one out of turn gets no warning.
          type:
          - boolean
          - 'null'
        as_entered:
          description: What these fields were before the page kept the deal as it was paid, with null
            for one that was left out. It is not read.
          anyOf:
          - $ref: '#/components/schemas/MatchEntryAsEntered'
          - type: 'null'
        payments:
          description: 'For a transfer: a penalty, or any other agreed payment.'
          type:
          - array
          - 'null'
          maxItems: 12
          items:
            $ref: '#/components/schemas/AgreedPayment'
        player:
          description: 'For a rebuy: who buys.'
          type:
          - string
          - 'null'
        chips:
          description: 'For a rebuy: how many.'
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000000
        players:
          description: 'For a seating: written like the match''s own. Its first name deals next.'
          type:
          - array
          - 'null'
          maxItems: 4
          minItems: 2
          items:
            type:
            - string
            - 'null'
            maxLength: 40
        net:
          description: 'For a result: what each won or lost, adding up to 0.'
          anyOf:
          - $ref: '#/components/schemas/MatchEntryNet'
          - type: 'null'
      additionalProperties: false
    MatchRequest:
      description: All that has happened so far. To undo or correct an entry, send the list again.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/MatchRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/MatchRequestTileMap'
          - type: 'null'
        players:
          description: 'Two to four chairs in seating order, the first dealer''s first: each a name, or
            null if it is empty.'
          type: array
          maxItems: 4
          minItems: 2
          items:
            type:
            - string
            - 'null'
            maxLength: 40
        starting_chips:
          description: 'What each player brings: 100 if left out.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 1000000000
        starting_chips_by_player:
          description: By name. It overrides `starting_chips`, so a match can be resumed.
          anyOf:
          - $ref: '#/components/schemas/MatchRequestStartingChipsByPlayer'
          - type: 'null'
        duanma:
          description: 'Whether it begins under 断码, as when an evening is resumed. If it is left out:
            whether anyone who is seated begins with no chips.'
          type:
          - boolean
          - 'null'
        deals:
          description: The entries, in order.
          type:
          - array
          - 'null'
          maxItems: 500
          items:
            $ref: '#/components/schemas/MatchEntry'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        next_dealer:
          description: Who deals after the last entry, where that is not the player in turn.
          type:
          - string
          - 'null'
        next_duanma:
          description: Whether the next deal is under 断码, where the chips would say otherwise.
          type:
          - boolean
          - 'null'
        title:
          description: Echoed in the answer and the receipts.
          type:
          - string
          - 'null'
          maxLength: 100
        date:
          description: ISO 8601, such as 2026-12-04.
          type:
          - string
          - 'null'
        id:
          description: In a season, copies with one `id` count once.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
        format:
          description: Marks a saved match. Rules that it does not name take their defaults, not the server's.
          anyOf:
          - $ref: '#/components/schemas/MatchRequestFormat'
          - type: 'null'
        version:
          description: Of a saved match's format. Up to 4, it is read as stated.
          anyOf:
          - $ref: '#/components/schemas/MatchRequestVersion'
          - type: 'null'
        started:
          description: When a saved match began. Its day is the `date`, if there is none.
          type:
          - string
          - 'null'
        changed:
          description: When it was last changed. Of two copies in a season, the later counts.
          type:
          - string
          - 'null'
        copy_of:
          description: The `id` of the saved match that this one is a copy of.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
      required:
      - players
      additionalProperties: false
    WaitsRequest:
      description: A hand of 16 tiles. Both ways of winning are answered, so `self_draw` is not used.
      type: object
      properties:
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        melds:
          description: The sets that were laid down. A concealed group goes in `hand`, or says that it
            is one.
          type:
          - array
          - 'null'
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        self_draw:
          description: '自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.'
          type:
          - boolean
          - 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/WaitsRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/WaitsRequestTileMap'
          - type: 'null'
        empty_seats:
          description: 'For a table of two or three: the winds at which nobody sits. Never `east`.'
          type:
          - array
          - 'null'
          maxItems: 2
          items:
            type: string
        seat_wind:
          description: '`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.'
          type: string
        won:
          description: 'False scores a seat that did not win, with no payments; with `special: last_tile`
            it may hold 17 tiles. True if it is left out.'
          type:
          - boolean
          - 'null'
        duanma:
          description: Whether 断码 applies. False if it is left out.
          type:
          - boolean
          - 'null'
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type:
          - string
          - 'null'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        seen:
          description: Tiles known to be out, such as discards and other seats' melds.
          anyOf:
          - $ref: '#/components/schemas/ManyTiles'
          - type: 'null'
      required:
      - seat_wind
      additionalProperties: false
    AdviceRequest:
      description: A hand of 16 tiles, or of 17 before its discard.
      type: object
      properties:
        hand:
          description: The concealed tiles, wild cards among them. When these and three for each meld
            make 16, `winning_tile` is added to them. A seat that did not win may list only what scores.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        melds:
          description: The sets that were laid down. A concealed group goes in `hand`, or says that it
            is one.
          type:
          - array
          - 'null'
          maxItems: 16
          items:
            anyOf:
            - $ref: '#/components/schemas/DeclaredMeld'
            - $ref: '#/components/schemas/Tiles'
        flowers:
          description: The flowers that were set aside. A wild flower that is held goes in `hand`.
          anyOf:
          - $ref: '#/components/schemas/Tiles'
          - type: 'null'
        flower_count:
          description: 'Instead of `flowers`: so many ordinary flowers, none of them the seat''s own.'
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 12
        caishen:
          description: The tile that was turned up, or `"none"` to say that no caishen is held. Required
            wherever tiles are given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        self_draw:
          description: '自摸. If it is left out: true for 天胡, 杠上开花, 海底 and three caishen.'
          type:
          - boolean
          - 'null'
        special:
          description: '`robbed_kong` (抢杠): `offered` is being added to a pung, so it can only be won
            on.'
          type:
          - string
          - 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/AdviceRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/AdviceRequestTileMap'
          - type: 'null'
        empty_seats:
          description: 'For a table of two or three: the winds at which nobody sits. Never `east`.'
          type:
          - array
          - 'null'
          maxItems: 2
          items:
            type: string
        seat_wind:
          description: '`east` (the dealer), `south`, `west` or `north`; also `E`, 东, 东风, 庄家 and so on.'
          type: string
        won:
          description: 'False scores a seat that did not win, with no payments; with `special: last_tile`
            it may hold 17 tiles. True if it is left out.'
          type:
          - boolean
          - 'null'
        duanma:
          description: Whether 断码 applies. False if it is left out.
          type:
          - boolean
          - 'null'
        discarder:
          description: Who discarded the winning tile, or whose kong was robbed.
          type:
          - string
          - 'null'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        seen:
          description: Tiles known to be out, such as discards and other seats' melds.
          anyOf:
          - $ref: '#/components/schemas/ManyTiles'
          - type: 'null'
        offered:
          description: 'With 16 tiles: the tile that `discarder` has just thrown. Not in `seen`.'
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
      required:
      - seat_wind
      additionalProperties: false
    MoveMade:
      description: One move. Take it from the answer's `waiting`, and add its seat.
      type: object
      properties:
        seat:
          description: Who moves. A `pass` may leave it out, for all who have not answered.
          type:
          - string
          - 'null'
        type:
          description: 'In a turn: `discard`, `concealed_kong`, `added_kong` or `self_draw`. To an offer:
            `win`, `kong`, `pung`, `chow` or `pass`. Also 打, 暗杠, 加杠, 自摸, 胡, 明杠, 碰, 吃 and 过.'
          type: string
        tile:
          description: A chow's is its lowest. A claimed pung or kong may leave it out. `win`, `self_draw`
            and `pass` have none.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
      required:
      - type
      additionalProperties: false
    PlayRequest:
      description: 'A deal from its start: the wall, and the moves so far.'
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/PlayRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/PlayRequestTileMap'
          - type: 'null'
        empty_seats:
          description: 'For a table of two or three: the winds at which nobody sits. Never `east`.'
          type:
          - array
          - 'null'
          maxItems: 2
          items:
            type: string
        caishen:
          description: The tile that was turned up. It and `wall` are required, unless `seed` is given.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        wall:
          description: The other tiles, in the order in which they are taken, replacements included. It
            need be only as long as the deal has used.
          anyOf:
          - $ref: '#/components/schemas/ManyTiles'
          - type: 'null'
        seed:
          description: 'Instead of `caishen` and `wall`: a secret that shuffles the whole set. Whoever
            knows it knows the wall.'
          type:
          - string
          - 'null'
          maxLength: 200
          minLength: 16
        moves:
          description: Those made so far, in order.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            $ref: '#/components/schemas/MoveMade'
        white_flowers:
          description: Whether the set has the four 白板, as flowers.
          type:
          - boolean
          - 'null'
        missed_wins:
          description: '`barred` is 漏胡: a seat that lets a win go cannot win on an offer until it has
            drawn.'
          anyOf:
          - $ref: '#/components/schemas/PlayRequestMissedWins'
          - type: 'null'
        finished:
          description: 'It is a whole record: it may leave passes out, and is refused if the deal goes
            on.'
          type:
          - boolean
          - 'null'
        robots:
          description: Seats that move by themselves after `moves`.
          type:
          - array
          - 'null'
          maxItems: 4
          items:
            type: string
        move_for:
          description: Seats for which a robot makes the one move that is awaited after `moves`, as when
            time runs out. It comes back in `robot_moves`.
          type:
          - array
          - 'null'
          maxItems: 4
          items:
            type: string
        views:
          description: Whether to give `views`.
          type:
          - boolean
          - 'null'
        players:
          description: Each wind's name, for `match_entry`.
          anyOf:
          - $ref: '#/components/schemas/PlayRequestPlayers'
          - type: 'null'
        chips:
          description: Each seat's chips before the deal.
          anyOf:
          - $ref: '#/components/schemas/PlayRequestChips'
          - type: 'null'
        duanma:
          description: 'Whether 断码 applies. If it is left out: whether anyone in `chips` has none.'
          type:
          - boolean
          - 'null'
        id:
          description: Your own name for it. The answer repeats it.
          anyOf:
          - type: string
            maxLength: 100
          - type: integer
          - type: 'null'
      additionalProperties: false
    SeasonRequest:
      description: Matches to add up. A match's own `rules`, `as_stated` and numbering override the season's.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/SeasonRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/SeasonRequestTileMap'
          - type: 'null'
        matches:
          description: Each a match request, a saved match, the text of a sheet, or a sheet with its options.
          type: array
          maxItems: 2000
          items:
            anyOf:
            - $ref: '#/components/schemas/MatchRequest'
            - $ref: '#/components/schemas/Sheet'
            - $ref: '#/components/schemas/SheetSource'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
        title:
          description: Echoed in the answer and the receipts.
          type:
          - string
          - 'null'
          maxLength: 100
        names:
          description: What to call each of `matches` in messages, such as its file's name.
          type:
          - array
          - 'null'
          maxItems: 2000
          items:
            type: string
            maxLength: 300
        aliases:
          description: 'From a name to the player whom it means, as in `{"老王": "王建国"}`.'
          anyOf:
          - $ref: '#/components/schemas/SeasonRequestAliases'
          - type: 'null'
        settled_to:
          description: Matches up to this day count in the standings, but not in `settle_up`.
          type:
          - string
          - 'null'
        lines:
          description: Whether each of `sheets` lists the lines that counted, too.
          type:
          - boolean
          - 'null'
        order:
          description: That of the answer's `matches`. It is `sent` if left out.
          anyOf:
          - $ref: '#/components/schemas/SeasonRequestOrder'
          - type: 'null'
        from:
          description: The first day that counts.
          type:
          - string
          - 'null'
        to:
          description: The last day that counts.
          type:
          - string
          - 'null'
      required:
      - matches
      additionalProperties: false
    AuditRequest:
      description: Records to check. A record's own `rules` and tile numbering override the audit's.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/AuditRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/AuditRequestTileMap'
          - type: 'null'
        records:
          description: Deals or hands. With `fit`, at most 500.
          type: array
          maxItems: 5000
          items:
            anyOf:
            - $ref: '#/components/schemas/DealRecord'
            - $ref: '#/components/schemas/HandRecord'
        fit:
          description: Also find the rules that the records were paid by. False if it is left out.
          type:
          - boolean
          - 'null'
        ignore_fields:
          description: Fields of your own, such as `time`, to drop from each record and its seats.
          type:
          - array
          - 'null'
          maxItems: 1000
          items:
            type: string
            maxLength: 40
      required:
      - records
      additionalProperties: false
    BatchRequest:
      description: Many hands. A hand's own `rules`, `as_stated` and tile numbering override the batch's.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/BatchRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/BatchRequestTileMap'
          - type: 'null'
        hands:
          description: Score requests.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/ScoreRequest'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
      required:
      - hands
      additionalProperties: false
    SettleBatchRequest:
      description: Many deals. A deal's own `rules`, `as_stated` and tile numbering override the batch's.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/SettleBatchRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/SettleBatchRequestTileMap'
          - type: 'null'
        deals:
          description: Settle requests.
          type: array
          maxItems: 500
          items:
            $ref: '#/components/schemas/SettleRequest'
        as_stated:
          description: 'Pay it as it stands, though it has doubts: what cannot have happened, or leaves
            the chips undecided. Each is then a warning, and otherwise it is refused.'
          type:
          - boolean
          - 'null'
      required:
      - deals
      additionalProperties: false
    ParseRequest:
      description: Tiles in any spelling.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        tile_codes:
          description: The numbering of tiles that are sent as integers. See `GET /v1/tiles`.
          anyOf:
          - $ref: '#/components/schemas/ParseRequestTileCodes'
          - type: 'null'
        tile_map:
          description: 'Instead of `tile_codes`: any other numbering, as in `{"31": "E", "33": "S"}`.'
          anyOf:
          - $ref: '#/components/schemas/ParseRequestTileMap'
          - type: 'null'
        tiles:
          $ref: '#/components/schemas/ManyTiles'
        caishen:
          description: The turned tile, if `tiles` may name 财神.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
      required:
      - tiles
      additionalProperties: false
    TypedRequest:
      description: A hand as a player types it.
      type: object
      properties:
        text:
          description: Tiles, with each meld in brackets or after its call.
          type: string
          maxLength: 1024
        caishen:
          description: The turned tile, if `text` may name 财神.
          anyOf:
          - $ref: '#/components/schemas/Tile'
          - type: 'null'
        meld_type:
          description: Says that `text` is all melds. One tile by itself, or four alike, is a meld of
            this type.
          anyOf:
          - $ref: '#/components/schemas/TypedRequestMeldType'
          - type: 'null'
      required:
      - text
      additionalProperties: false
    FileRequest:
      description: A file of unknown kind and encoding.
      type: object
      properties:
        file:
          description: Its bytes, in base64.
          type: string
      required:
      - file
      additionalProperties: false
    RulesRequest:
      description: Rules to check, and to spell out in full.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
      additionalProperties: false
    ExampleRequest:
      description: A rule whose example is to be worked out, with all else as in `rules`.
      type: object
      properties:
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        rule:
          description: A `name` from `GET /v1/rules`.
          type: string
      required:
      - rule
      additionalProperties: false
    HouseRulesPreset:
      type: string
      enum:
      - base
      - online
    HouseRulesDoubling:
      type: string
      enum:
      - named
      - every_tai
    HouseRulesRounding:
      type: string
      enum:
      - after_doubling
      - before_doubling
    HouseRulesMinimumHu:
      type: integer
      enum:
      - 0
      - 10
    HouseRulesLazhiFrom:
      type: string
      enum:
      - above_cap
      - at_cap
    HouseRulesLazhiTai:
      type: string
      enum:
      - three
      - at_least_three
      - own_over_cap
    HouseRulesValuePair:
      type: string
      enum:
      - winning_tile
      - always
    HouseRulesDoubleCaishen:
      type: string
      enum:
      - any_wilds
      - turned_only
    HouseRulesMixedCaishen:
      type: string
      enum:
      - either
      - winning_tile
      - wild_triplet
      - any_win
    HouseRulesLoserWilds:
      type: string
      enum:
      - with_value_tile
      - unused
      - complete_triplets
      - must_join
    HouseRulesWhiteDragon:
      type: string
      enum:
      - flower
      - honor
    HouseRulesDealerAfterDraw:
      type: string
      enum:
      - passes
      - stays
    HouseRulesDuanmaLasts:
      type: string
      enum:
      - match
      - while_broke
      - never
    HouseRulesEightPairs:
      type: string
      enum:
      - 'off'
      - with_triplet
      - any_odd_tile
    HouseRulesNoCaishen:
      type: string
      enum:
      - winner
      - any_seat
    HouseRulesDiscarderPays:
      type: string
      enum:
      - share
      - all
      - alone
    DealRecordPaid:
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
        minimum: -1000000000
        maximum: 1000000000
    DealRecordTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    DealRecordTileMap:
      type: object
      additionalProperties:
        type: string
    DealRecordSeats:
      type: object
      additionalProperties:
        anyOf:
        - $ref: '#/components/schemas/SeatHolding'
        - type: 'null'
    DealRecordChips:
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
        minimum: -1000000000
        maximum: 1000000000
    HandRecordPaid:
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
        minimum: -1000000000
        maximum: 1000000000
    HandRecordTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    HandRecordTileMap:
      type: object
      additionalProperties:
        type: string
    SheetSourceValues:
      type: string
      enum:
      - net
      - running
      - running_afresh
      - running_on
      - chips
    SheetSourceLayout:
      type: string
      enum:
      - names_across
      - names_down
      - row_per_player
      - pairs
      - columns_per_player
      - blocks
      - chat
      - export
    ScoreRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    ScoreRequestTileMap:
      type: object
      additionalProperties:
        type: string
    SettleRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    SettleRequestTileMap:
      type: object
      additionalProperties:
        type: string
    SettleRequestSeats:
      type: object
      additionalProperties:
        anyOf:
        - $ref: '#/components/schemas/SeatHolding'
        - type: 'null'
    SettleRequestChips:
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
        minimum: -1000000000
        maximum: 1000000000
    MatchEntryType:
      type: string
      enum:
      - deal
      - transfer
      - rebuy
      - seating
      - result
    MatchEntrySeats:
      type: object
      additionalProperties:
        anyOf:
        - $ref: '#/components/schemas/SeatHolding'
        - type: 'null'
    MatchEntryAsEntered:
      type: object
      additionalProperties: {}
    MatchEntryNet:
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
        minimum: -1000000000
        maximum: 1000000000
    MatchRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    MatchRequestTileMap:
      type: object
      additionalProperties:
        type: string
    MatchRequestStartingChipsByPlayer:
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
        minimum: -1000000000
        maximum: 1000000000
    MatchRequestFormat:
      type: string
      enum:
      - longgang-match
    MatchRequestVersion:
      type: integer
      enum:
      - 1
      - 2
      - 3
      - 4
      - 5
    WaitsRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    WaitsRequestTileMap:
      type: object
      additionalProperties:
        type: string
    AdviceRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    AdviceRequestTileMap:
      type: object
      additionalProperties:
        type: string
    PlayRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    PlayRequestTileMap:
      type: object
      additionalProperties:
        type: string
    PlayRequestMissedWins:
      type: string
      enum:
      - allowed
      - barred
    PlayRequestPlayers:
      type: object
      additionalProperties:
        type:
        - string
        - 'null'
        maxLength: 40
    PlayRequestChips:
      type: object
      additionalProperties:
        type:
        - integer
        - 'null'
        minimum: -1000000000
        maximum: 1000000000
    SeasonRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    SeasonRequestTileMap:
      type: object
      additionalProperties:
        type: string
    SeasonRequestAliases:
      type: object
      additionalProperties:
        type: string
    SeasonRequestOrder:
      type: string
      enum:
      - sent
      - date
    AuditRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    AuditRequestTileMap:
      type: object
      additionalProperties:
        type: string
    BatchRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    BatchRequestTileMap:
      type: object
      additionalProperties:
        type: string
    SettleBatchRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    SettleBatchRequestTileMap:
      type: object
      additionalProperties:
        type: string
    ParseRequestTileCodes:
      type: string
      enum:
      - index
      - decimal
      - hex
    ParseRequestTileMap:
      type: object
      additionalProperties:
        type: string
    TypedRequestMeldType:
      type: string
      enum:
      - chow
      - pung
      - kong
      - concealed_kong
    Group:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `chow`, `pung`, `kong`, `pair`, `single`.'
        tiles:
          type: array
          items:
            type: string
          description: The tiles that were held.
        stands_for:
          type: array
          items:
            type: string
          description: What each is scored as.
        concealed:
          type: boolean
          description: False for an exposed meld, and the group that a discard completed.
        winning_tile:
          type:
          - string
          - 'null'
          description: The winning tile, if it is in this group.
        winning_index:
          type:
          - integer
          - 'null'
          description: Its place in `tiles`.
        wild_indexes:
          type: array
          items:
            type: integer
          description: The wild cards' places in `tiles`.
        declared:
          type: boolean
          description: Whether it is one of `melds`.
      required:
      - concealed
      - declared
      - stands_for
      - tiles
      - type
      - wild_indexes
      - winning_index
      - winning_tile
      additionalProperties: true
    HuItem:
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `base`, `self_draw`, `closed_wait`, `value_pair`, `edge_wait`, `pair_wait`,
            `pung`, `concealed_pung`, `kong`, `concealed_kong`, `flower`, `counted`.'
        label:
          type: string
        hu:
          type: integer
        tiles:
          type: array
          items:
            type: string
      required:
      - code
      - hu
      - label
      - tiles
      additionalProperties: true
    Step:
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `doubled`, `rounded`, `minimum`, `capped`, `lazhi`, `zeroed`.'
        label:
          type: string
        hu:
          type: integer
          description: The figure that it leaves.
      required:
      - code
      - hu
      - label
      additionalProperties: true
    Hu:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HuItem'
        subtotal:
          type: integer
          description: The sum of the items.
        multiplier:
          type: integer
        doubled:
          type: integer
          description: '`subtotal` × `multiplier`.'
        rounding:
          type: integer
          description: What rounding added.
        uncapped:
          type: integer
          description: '`doubled` + `rounding`.'
        total:
          type: integer
          description: 'After the cap or 拉直: the figure that payments use.'
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: From `subtotal` to `total`, in order.
      required:
      - doubled
      - items
      - multiplier
      - rounding
      - steps
      - subtotal
      - total
      - uncapped
      additionalProperties: true
    TaiItem:
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `red_dragon`, `green_dragon`, `seat_wind`, `double_caishen`, `own_flower`,
            `no_caishen`, `half_flush`, `all_triplets`, `four_flowers`, `full_straight`, `three_caishen`,
            `mixed_caishen`, `four_winds`, `all_major_triplets`, `full_flush`, `heavenly`, `earthly`,
            `little_four_winds`, `eight_pairs`, `human`, `self_draw`, `robbed_kong`, `kong_replacement`,
            `last_tile`, `all_chows`, `concealed_hand`, `all_melded`, `three_concealed`, `extra_tai`,
            `counted`.'
        label:
          type: string
        tai:
          type: integer
        doubles:
          type: boolean
      required:
      - code
      - doubles
      - label
      - tai
      additionalProperties: true
    Tai:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TaiItem'
        total:
          type: integer
        paid:
          type: integer
          description: 'The 台 that payments use: a 拉直''s, and 0 for a seat that did not win.'
      required:
      - items
      - paid
      - total
      additionalProperties: true
    LazhiReason:
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `red_dragon`, `green_dragon`, `seat_wind`, `double_caishen`, `own_flower`,
            `no_caishen`, `half_flush`, `all_triplets`, `four_flowers`, `full_straight`, `three_caishen`,
            `mixed_caishen`, `four_winds`, `all_major_triplets`, `full_flush`, `heavenly`, `earthly`,
            `little_four_winds`, `eight_pairs`, `human`, `self_draw`, `robbed_kong`, `kong_replacement`,
            `last_tile`, `all_chows`, `concealed_hand`, `all_melded`, `three_concealed`, `over_cap`, `counted`.'
        label:
          type: string
      required:
      - code
      - label
      additionalProperties: true
    Lazhi:
      type: object
      properties:
        applies:
          type: boolean
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/LazhiReason'
      required:
      - applies
      - reasons
      additionalProperties: true
    Payment:
      type: object
      properties:
        payer:
          type: string
        payee:
          type: string
        chips:
          type: integer
        kind:
          type: string
          description: 'Known values: `win`, `side`, `transfer`.'
        formula:
          type: string
        rounding:
          type: integer
          description: 'What 断筹 added: the last term of `formula`.'
        on_behalf_of:
          type: string
          description: Whose share this is, if not the payer's own.
      required:
      - chips
      - formula
      - kind
      - payee
      - payer
      additionalProperties: true
    TileOutcome:
      description: What the win comes to on any of these tiles.
      type: object
      properties:
        tiles:
          type: array
          items:
            type: string
        hu:
          type: integer
          description: As `hu.total` of the score.
        tai:
          type: integer
          description: As `tai.total` of the score.
        lazhi:
          type: boolean
        chips:
          type: integer
          description: All that the winner takes.
      required:
      - chips
      - hu
      - lazhi
      - tai
      - tiles
      additionalProperties: true
    LawfulMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - self_draw
          - concealed_kong
          - added_kong
          - discard
          - win
          - kong
          - pung
          - chow
          - pass
        tile:
          type: string
          description: A chow's is its lowest. A win and a pass have none.
      required:
      - type
      additionalProperties: true
    Awaited:
      type: object
      properties:
        seat:
          type: string
          enum:
          - east
          - south
          - west
          - north
        moves:
          type: array
          items:
            $ref: '#/components/schemas/LawfulMove'
          description: 'All that it may do: a win first, and a pass last.'
      required:
      - moves
      - seat
      additionalProperties: true
    Finding:
      description: A fault or a warning.
      type: object
      properties:
        code:
          type: string
          description: 'Known values: `invalid_json`, `invalid_encoding`, `duplicate_key`, `too_deep`,
            `body_too_large`, `bad_request`, `request_timeout`, `unauthorized`, `not_found`, `method_not_allowed`,
            `busy`, `internal_error`, `missing_field`, `unknown_field`, `invalid_value`, `unknown_tile`,
            `ambiguous_tiles`, `limit_exceeded`, `conflicting_copies`, `repeated_match`, `identical_matches`,
            `similar_names`, `invisible_name`, `unused_alias`, `undated_matches`, `several_honors`, `wrong_tile_count`,
            `too_many_copies`, `invalid_meld`, `wild_in_meld`, `unreplaced_flower`, `tile_not_in_game`,
            `winning_tile_not_in_hand`, `wild_discarded`, `not_a_winning_hand`, `contradictory_win`, `doubtful_win`,
            `winning_tile_assumed`, `turned_tile_held`, `turned_tile_seen`, `undeclared_three_caishen`,
            `wild_flower_set_aside`, `at_cap_not_lazhi`, `dealer_out_of_turn`, `repeated_entry`, `unlawful_move`,
            `unfinished_deal`, `invalid_sheet`, `unclear_sheet`, `sheet_assumed`.'
        pointer:
          type: string
          description: Where in the request, as a JSON Pointer. Empty for the whole of it.
        message:
          type: string
        plain:
          type: string
          description: The message without the API's names, for a player.
        doubt:
          type: boolean
          description: True for a doubt, which `as_stated` pays as it stands.
        by_winning_tile:
          type: array
          items:
            $ref: '#/components/schemas/TileOutcome'
          description: 'Where no winning tile is named and the chips depend on it: each outcome, least
            first.'
        source:
          type: string
          description: 'In a season with `names`: that of the match concerned.'
        distance:
          type: integer
          description: 'For `not_a_winning_hand`: that of the 17 tiles.'
        waits:
          type: array
          items:
            type: string
          description: 'Likewise: the waits without `winning_tile`.'
        row:
          type: integer
          description: In a sheet, from 1.
        worksheet:
          type: string
          description: In a workbook.
        column:
          type: string
          description: In a sheet, as its letters.
        options:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: 'For a sheet: each way to settle this, as fields to add to it.'
        readings:
          type: array
          items:
            type: string
          description: What each of `options` means, in words.
        text:
          type: string
          description: 'For `unclear_sheet`: the start of what stands there.'
        waiting:
          type: array
          items:
            $ref: '#/components/schemas/Awaited'
          description: 'For `unlawful_move`: that seat, if it was awaited.'
      required:
      - code
      - message
      - pointer
      additionalProperties: true
    ScoreAnswer:
      description: One seat's score. `net` leaves out what the others pay each other.
      type: object
      properties:
        id:
          type:
          - string
          - integer
          description: As it was sent.
        won:
          type: boolean
        reading:
          type: array
          items:
            $ref: '#/components/schemas/Group'
          description: The melds too. With no complete hand, the groups that score.
        loose_tiles:
          type: array
          items:
            type: string
          description: The concealed tiles that are in no group of the reading.
        wild_cards:
          type: array
          items:
            type: string
          description: The wild cards that are held.
        void_wilds:
          type: array
          items:
            type: string
          description: Those of them that count for nothing, under 财神卖兵.
        hu:
          $ref: '#/components/schemas/Hu'
        tai:
          $ref: '#/components/schemas/Tai'
        lazhi:
          $ref: '#/components/schemas/Lazhi'
        discarder:
          type:
          - string
          - 'null'
        liable:
          type:
          - string
          - 'null'
          description: '包牌: who paid every share.'
        self_draw:
          type: boolean
        special:
          type:
          - string
          - 'null'
          description: 'Known values: `heavenly`, `earthly`, `robbed_kong`, `human`, `kong_replacement`,
            `last_tile`.'
        caishen:
          type:
          - string
          - 'null'
          description: The turned tile, if one was given.
        duanma:
          type: boolean
        tai_chips:
          type: integer
          description: The chips for the win itself, and for each 台, in this deal.
        who_pays:
          type:
          - string
          - 'null'
          description: 'Known values: `share`, `liable`, `all`, `alone`.'
        dealer_stake:
          type: integer
          description: What the 弧 are multiplied by where the dealer pays or is paid.
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: None is of 0 chips.
        net:
          type: object
          additionalProperties:
            type: integer
          description: What each has won or lost.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        seat_wind:
          type: string
        by_winning_tile:
          type: array
          items:
            $ref: '#/components/schemas/TileOutcome'
          description: 'Where no winning tile is named and the chips depend on it: each outcome, least
            first.'
      required:
      - by_winning_tile
      - caishen
      - dealer_stake
      - discarder
      - duanma
      - hu
      - lazhi
      - liable
      - loose_tiles
      - net
      - payments
      - reading
      - rules
      - seat_wind
      - self_draw
      - special
      - tai
      - tai_chips
      - void_wilds
      - warnings
      - who_pays
      - wild_cards
      - won
      additionalProperties: true
    Text:
      description: A receipt, a post or a sheet, inside JSON.
      type: object
      properties:
        text:
          type: string
      required:
      - text
      additionalProperties: true
    SeatScore:
      type: object
      properties:
        won:
          type: boolean
        reading:
          type: array
          items:
            $ref: '#/components/schemas/Group'
          description: The melds too. With no complete hand, the groups that score.
        loose_tiles:
          type: array
          items:
            type: string
          description: The concealed tiles that are in no group of the reading.
        wild_cards:
          type: array
          items:
            type: string
          description: The wild cards that are held.
        void_wilds:
          type: array
          items:
            type: string
          description: Those of them that count for nothing, under 财神卖兵.
        hu:
          $ref: '#/components/schemas/Hu'
        tai:
          $ref: '#/components/schemas/Tai'
        lazhi:
          $ref: '#/components/schemas/Lazhi'
        zeroed:
          type: boolean
          description: The winner's hand made this total 0. The items are kept.
      required:
      - hu
      - lazhi
      - loose_tiles
      - reading
      - tai
      - void_wilds
      - wild_cards
      - won
      - zeroed
      additionalProperties: true
    NextDeal:
      description: Keyed by the next deal's winds, ready to send back.
      type: object
      properties:
        chips:
          type: object
          additionalProperties:
            type: integer
        duanma:
          type: boolean
        empty_seats:
          type: array
          items:
            type: string
          description: At a table of two or three.
      required:
      - chips
      - duanma
      additionalProperties: true
    SettleAnswer:
      description: One deal. `chips` and `next` are there if the request gave `chips`.
      type: object
      properties:
        id:
          type:
          - string
          - integer
          description: As it was sent.
        discarder:
          type:
          - string
          - 'null'
        liable:
          type:
          - string
          - 'null'
          description: '包牌: who paid every share.'
        self_draw:
          type: boolean
        special:
          type:
          - string
          - 'null'
          description: 'Known values: `heavenly`, `earthly`, `robbed_kong`, `human`, `kong_replacement`,
            `last_tile`.'
        caishen:
          type:
          - string
          - 'null'
          description: The turned tile, if one was given.
        duanma:
          type: boolean
        tai_chips:
          type: integer
          description: The chips for the win itself, and for each 台, in this deal.
        who_pays:
          type:
          - string
          - 'null'
          description: 'Known values: `share`, `liable`, `all`, `alone`.'
        dealer_stake:
          type: integer
          description: What the 弧 are multiplied by where the dealer pays or is paid.
        winner:
          type:
          - string
          - 'null'
          description: Null if nobody won.
        beaten:
          type: array
          items:
            type: string
          description: The claimants who did not win.
        seats:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatScore'
          description: Empty unless a win was scored.
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: None is of 0 chips.
        net:
          type: object
          additionalProperties:
            type: integer
          description: What each has won or lost.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        next_dealer:
          type: string
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        chips:
          type: object
          additionalProperties:
            type: integer
          description: After the deal.
        next:
          $ref: '#/components/schemas/NextDeal'
      required:
      - beaten
      - caishen
      - dealer_stake
      - discarder
      - duanma
      - liable
      - net
      - next_dealer
      - payments
      - rules
      - seats
      - self_draw
      - special
      - tai_chips
      - warnings
      - who_pays
      - winner
      additionalProperties: true
    Standing:
      type: object
      properties:
        player:
          type: string
        rank:
          type: integer
          description: By `net`. Ties share a rank.
        bought:
          type: integer
        net:
          type: integer
          description: Won or lost. Bought chips are neither.
        wins:
          type: integer
        wins_known:
          type: boolean
          description: 'False if a sheet did not say who won: `wins` is then a least.'
        self_draws:
          type: integer
        lazhi_count:
          type: integer
        deals:
          type: integer
          description: Deals played, draws included.
        dealt_in:
          type: integer
          description: 放炮, where a discarder was given.
        best_hu:
          type: integer
          description: The highest total won with, or 0.
        chips:
          type: integer
      required:
      - best_hu
      - bought
      - chips
      - deals
      - dealt_in
      - lazhi_count
      - net
      - player
      - rank
      - self_draws
      - wins
      - wins_known
      additionalProperties: true
    Transfer:
      type: object
      properties:
        payer:
          type: string
        payee:
          type: string
        chips:
          type: integer
      required:
      - chips
      - payee
      - payer
      additionalProperties: true
    MatchLine:
      description: One entry of a match, keyed by name. `net` has those who are seated or concerned.
      type: object
      properties:
        discarder:
          type:
          - string
          - 'null'
        liable:
          type:
          - string
          - 'null'
          description: '包牌: who paid every share.'
        self_draw:
          type: boolean
        special:
          type:
          - string
          - 'null'
          description: 'Known values: `heavenly`, `earthly`, `robbed_kong`, `human`, `kong_replacement`,
            `last_tile`.'
        caishen:
          type:
          - string
          - 'null'
          description: The turned tile, if one was given.
        duanma:
          type: boolean
        tai_chips:
          type: integer
          description: The chips for the win itself, and for each 台, in this deal.
        who_pays:
          type:
          - string
          - 'null'
          description: 'Known values: `share`, `liable`, `all`, `alone`.'
        dealer_stake:
          type: integer
          description: What the 弧 are multiplied by where the dealer pays or is paid.
        winner:
          type:
          - string
          - 'null'
          description: Null if nobody won.
        beaten:
          type: array
          items:
            type: string
          description: The claimants who did not win.
        seats:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatScore'
          description: Empty unless a win was scored.
        payments:
          type: array
          items:
            $ref: '#/components/schemas/Payment'
          description: None is of 0 chips.
        net:
          type: object
          additionalProperties:
            type: integer
          description: What each has won or lost.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        next_dealer:
          type: string
        number:
          type: integer
          description: From 1. A repeated entry is not listed.
        type:
          type: string
          description: 'Known values: `deal`, `transfer`, `rebuy`, `seating`, `result`.'
        id:
          type:
          - string
          - integer
          - 'null'
          description: As it was sent, or null.
        note:
          type:
          - string
          - 'null'
        dealer:
          type: string
        winds:
          type: object
          additionalProperties:
            type: string
          description: From name to wind, for those who are seated.
        chips:
          type: object
          additionalProperties:
            type: integer
          description: After this entry, for all who have sat.
        player:
          type: string
          description: 'For a rebuy: who bought.'
        bought:
          type: integer
          description: 'For a rebuy: how many.'
        players:
          type: array
          items:
            type:
            - string
            - 'null'
          description: 'For a seating: the new chairs.'
      required:
      - beaten
      - caishen
      - chips
      - dealer
      - dealer_stake
      - discarder
      - duanma
      - id
      - liable
      - net
      - next_dealer
      - note
      - number
      - payments
      - seats
      - self_draw
      - special
      - tai_chips
      - type
      - warnings
      - who_pays
      - winds
      - winner
      additionalProperties: true
    MatchAnswer:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
        date:
          type:
          - string
          - 'null'
        deal_count:
          type: integer
          description: Deals and results, draws included.
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        players:
          type: array
          items:
            type: string
          description: Everyone who sat, in the order in which they came.
        starting_chips:
          type: object
          additionalProperties:
            type: integer
        chips:
          type: object
          additionalProperties:
            type: integer
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next_dealer:
          type: string
        next_winds:
          type: object
          additionalProperties:
            type: string
          description: From name to wind, for the next deal.
        next_seating:
          type: array
          items:
            type:
            - string
            - 'null'
          description: Its chairs, from the dealer's.
        duanma_next:
          type: boolean
        settle_up:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
          description: Squares everyone. For up to 12, in the fewest transfers.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
          description: Those of every entry.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/MatchLine'
          description: Left out under `detail=summary`.
      required:
      - chips
      - date
      - deal_count
      - duanma_next
      - id
      - next_dealer
      - next_seating
      - next_winds
      - players
      - rules
      - settle_up
      - standings
      - starting_chips
      - title
      - warnings
      additionalProperties: true
    File:
      description: A workbook, inside JSON.
      type: object
      properties:
        file:
          type: string
          description: In base64.
      required:
      - file
      additionalProperties: true
    WaitWorth:
      type: object
      properties:
        hu:
          type: integer
          description: As `hu.total` of the score.
        tai:
          type: integer
          description: As `tai.total` of the score.
        paid_tai:
          type: integer
          description: As `tai.paid` of the score.
        lazhi:
          type: boolean
        chips:
          type: integer
          description: All that the winner would take.
      required:
      - chips
      - hu
      - lazhi
      - paid_tai
      - tai
      additionalProperties: true
    Wait:
      type: object
      properties:
        tile:
          type: string
        unseen:
          type: integer
          description: The copies that are not this seat's, not turned and not `seen`.
        on_self_draw:
          $ref: '#/components/schemas/WaitWorth'
        on_discard:
          anyOf:
          - $ref: '#/components/schemas/WaitWorth'
          - type: 'null'
          description: Null for a wild card.
      required:
      - on_discard
      - on_self_draw
      - tile
      - unseen
      additionalProperties: true
    WaitsAnswer:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        seat_wind:
          type: string
        distance:
          type: integer
          description: '向听: -1 is complete, 0 is ready, 1 is a tile from ready.'
        duanma:
          type: boolean
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        chips:
          type:
          - number
          - 'null'
          description: 'If the 16 are ready: what a self-drawn win takes, averaged over every unseen copy
            of the winning tiles. Null if none is unseen.'
        waits:
          type: array
          items:
            $ref: '#/components/schemas/Wait'
          description: In tile order. Empty if no tile that is left would win.
      required:
      - distance
      - duanma
      - rules
      - seat_wind
      - waits
      - warnings
      additionalProperties: true
    Useful:
      description: A tile that lowers the distance. Where the hand is ready, it has a wait's figures.
      type: object
      properties:
        tile:
          type: string
        unseen:
          type: integer
          description: The copies that are not this seat's, not turned and not `seen`.
        on_self_draw:
          $ref: '#/components/schemas/WaitWorth'
        on_discard:
          anyOf:
          - $ref: '#/components/schemas/WaitWorth'
          - type: 'null'
      required:
      - tile
      - unseen
      additionalProperties: true
    Discard:
      type: object
      properties:
        chips:
          type:
          - number
          - 'null'
          description: 'If the 16 are ready: what a self-drawn win takes, averaged over every unseen copy
            of the winning tiles. Null if none is unseen.'
        tile:
          type: string
        distance:
          type: integer
          description: Of the 16 tiles that it leaves.
        useful:
          type: array
          items:
            $ref: '#/components/schemas/Useful'
        unseen:
          type: integer
          description: The sum of theirs.
      required:
      - distance
      - tile
      - unseen
      - useful
      additionalProperties: true
    Kong:
      type: object
      properties:
        chips:
          type:
          - number
          - 'null'
          description: 'If the 16 are ready: what a self-drawn win takes, averaged over every unseen copy
            of the winning tiles. Null if none is unseen.'
        tile:
          type: string
        distance:
          type: integer
          description: Of the 16 tiles that it leaves.
        useful:
          type: array
          items:
            $ref: '#/components/schemas/Useful'
        unseen:
          type: integer
          description: The sum of theirs.
        type:
          type: string
          description: 'Known values: `concealed_kong`, `kong`.'
      required:
      - distance
      - tile
      - type
      - unseen
      - useful
      additionalProperties: true
    Claim:
      description: A win has the figures of a wait's `on_discard`. The others have those of a discard.
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `win`, `discard`, `concealed_kong`, `kong`, `pung`, `chow`, `pass`.'
        tile:
          type: string
          description: The discard, or the meld's lowest tile.
        discard:
          type: string
          description: The best discard after a pung or a chow.
        distance:
          type: integer
        useful:
          type: array
          items:
            $ref: '#/components/schemas/Useful'
        unseen:
          type: integer
        chips:
          type:
          - number
          - 'null'
          description: What a win takes, or a ready hand's average.
        hu:
          type: integer
        tai:
          type: integer
        paid_tai:
          type: integer
        lazhi:
          type: boolean
      required:
      - type
      additionalProperties: true
    Choice:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `win`, `discard`, `concealed_kong`, `kong`, `pung`, `chow`, `pass`.'
        tile:
          type: string
          description: The discard, or the meld's lowest tile.
        discard:
          type: string
          description: The best discard after a pung or a chow.
      required:
      - type
      additionalProperties: true
    AdviceAnswer:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        seat_wind:
          type: string
        distance:
          type: integer
          description: '向听: -1 is complete, 0 is ready, 1 is a tile from ready.'
        duanma:
          type: boolean
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        chips:
          type:
          - number
          - 'null'
          description: 'If the 16 are ready: what a self-drawn win takes, averaged over every unseen copy
            of the winning tiles. Null if none is unseen.'
        three_caishen:
          type: boolean
          description: The hand has won already, and is laid down.
        wild:
          type: array
          items:
            type: string
          description: The tiles that are wild for this seat.
        useful:
          type: array
          items:
            $ref: '#/components/schemas/Useful'
          description: For 16 tiles, in tile order.
        unseen:
          type: integer
          description: The sum of theirs.
        discards:
          type: array
          items:
            $ref: '#/components/schemas/Discard'
          description: 'For 17 tiles: the lawful ones, best first.'
        kongs:
          type: array
          items:
            $ref: '#/components/schemas/Kong'
          description: For 17 tiles, best first.
        claims:
          type: array
          items:
            $ref: '#/components/schemas/Claim'
          description: With `offered`, best first.
        best:
          $ref: '#/components/schemas/Choice'
          description: What to do, where there is anything to choose.
        pays_more:
          $ref: '#/components/schemas/Claim'
          description: A choice with fewer tiles but clearly more chips.
      required:
      - distance
      - duanma
      - rules
      - seat_wind
      - three_caishen
      - warnings
      - wild
      additionalProperties: true
    TileOnOffer:
      type: object
      properties:
        seat:
          type: string
          enum:
          - east
          - south
          - west
          - north
        tile:
          type: string
        type:
          type: string
          enum:
          - discard
          - added_kong
      required:
      - seat
      - tile
      - type
      additionalProperties: true
    PlainMeld:
      type: object
      properties:
        type:
          type: string
          description: 'Known values: `chow`, `pung`, `kong`, `concealed_kong`.'
        tiles:
          type: array
          items:
            type: string
      required:
      - tiles
      - type
      additionalProperties: true
    SeatInPlay:
      type: object
      properties:
        hand:
          type: array
          items:
            type: string
          description: The concealed tiles, in tile order, with `drawn` and `wild`.
        melds:
          type: array
          items:
            $ref: '#/components/schemas/PlainMeld'
        flowers:
          type: array
          items:
            type: string
          description: Those set aside.
        discards:
          type: array
          items:
            type: string
          description: In order. One that was claimed is gone from them.
        wild:
          type: array
          items:
            type: string
          description: The wild cards in `hand`.
        drawn:
          type:
          - string
          - 'null'
          description: The tile just drawn, until the seat has moved.
      required:
      - discards
      - drawn
      - flowers
      - hand
      - melds
      - wild
      additionalProperties: true
    PlayEvent:
      type: object
      properties:
        seat:
          type: string
          enum:
          - east
          - south
          - west
          - north
        type:
          type: string
          enum:
          - draw
          - flower
          - self_draw
          - concealed_kong
          - added_kong
          - discard
          - win
          - kong
          - pung
          - chow
          - pass
        tile:
          type: string
      required:
      - seat
      - type
      additionalProperties: true
    RobotMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - self_draw
          - concealed_kong
          - added_kong
          - discard
          - win
          - kong
          - pung
          - chow
          - pass
        tile:
          type: string
          description: A chow's is its lowest. A win and a pass have none.
        seat:
          type: string
          enum:
          - east
          - south
          - west
          - north
      required:
      - seat
      - type
      additionalProperties: true
    SeatSeen:
      description: Only the seat whose view it is has `hand`, `wild` and `drawn`.
      type: object
      properties:
        melds:
          type: array
          items:
            $ref: '#/components/schemas/PlainMeld'
        flowers:
          type: array
          items:
            type: string
        discards:
          type: array
          items:
            type: string
        tiles_held:
          type: integer
        hand:
          type: array
          items:
            type: string
        wild:
          type: array
          items:
            type: string
        drawn:
          type:
          - string
          - 'null'
        player:
          type: string
          description: From `players`.
      required:
      - discards
      - flowers
      - melds
      - tiles_held
      additionalProperties: true
    EventSeen:
      description: Another seat's draw has no `tile`.
      type: object
      properties:
        seat:
          type: string
          enum:
          - east
          - south
          - west
          - north
        type:
          type: string
          enum:
          - draw
          - flower
          - self_draw
          - concealed_kong
          - added_kong
          - discard
          - win
          - kong
          - pung
          - chow
          - pass
        tile:
          type: string
        number:
          type: integer
          description: From 1, and the same in every view.
      required:
      - number
      - seat
      - type
      additionalProperties: true
    SeatView:
      description: All that one seat may know. It can be sent to that player as it is.
      type: object
      properties:
        seat:
          type: string
          enum:
          - east
          - south
          - west
          - north
        caishen:
          type: string
        duanma:
          type: boolean
        turn:
          anyOf:
          - type: string
            enum:
            - east
            - south
            - west
            - north
          - type: 'null'
          description: Null while a tile is on offer, in 分张 and at the end.
        offer:
          anyOf:
          - $ref: '#/components/schemas/TileOnOffer'
          - type: 'null'
        tiles_left:
          type: integer
        moves:
          type: array
          items:
            $ref: '#/components/schemas/LawfulMove'
          description: All that this seat may do now.
        seats:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatSeen'
        events:
          type: array
          items:
            $ref: '#/components/schemas/EventSeen'
          description: All that has taken effect since the deal.
        settlement:
          anyOf:
          - $ref: '#/components/schemas/SettleAnswer'
          - type: 'null'
      required:
      - caishen
      - duanma
      - events
      - moves
      - offer
      - seat
      - seats
      - settlement
      - tiles_left
      - turn
      additionalProperties: true
    PlayAnswer:
      description: Where a deal stands. It shows every hand, so send a player only one of `views`.
      type: object
      properties:
        id:
          type:
          - string
          - integer
          description: As it was sent.
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        caishen:
          type: string
          description: The turned tile.
        waiting:
          type: array
          items:
            $ref: '#/components/schemas/Awaited'
          description: Each seat that is to move. Empty at the end.
        offer:
          anyOf:
          - $ref: '#/components/schemas/TileOnOffer'
          - type: 'null'
        seats:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatInPlay'
        tiles_left:
          type: integer
          description: Those not taken, the turned one among them.
        events:
          type: array
          items:
            $ref: '#/components/schemas/PlayEvent'
          description: What has taken effect, from the last of `moves` on.
        robot_moves:
          type: array
          items:
            $ref: '#/components/schemas/RobotMove'
          description: What the robots did. Add them to `moves`.
        views:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatView'
          description: By wind, if they were asked for.
        settle_request:
          anyOf:
          - $ref: '#/components/schemas/SettleRequest'
          - type: 'null'
          description: 'At the end: the deal, for `/v1/settle`.'
        match_entry:
          anyOf:
          - $ref: '#/components/schemas/MatchEntry'
          - type: 'null'
          description: 'At the end, with `players`: for `/v1/match`.'
        settlement:
          anyOf:
          - $ref: '#/components/schemas/SettleAnswer'
          - type: 'null'
          description: 'At the end: that route''s answer.'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - caishen
      - events
      - match_entry
      - offer
      - robot_moves
      - rules
      - seats
      - settle_request
      - settlement
      - tiles_left
      - waiting
      - warnings
      additionalProperties: true
    Finish:
      type: object
      properties:
        match:
          type: integer
          description: Its `number` in `matches`.
        rank:
          type: integer
        net:
          type: integer
        running:
          type: integer
          description: The season's net, up to and with this match.
      required:
      - match
      - net
      - rank
      - running
      additionalProperties: true
    SeasonStanding:
      type: object
      properties:
        player:
          type: string
        rank:
          type: integer
          description: By `net`. Ties share a rank.
        bought:
          type: integer
        net:
          type: integer
          description: Won or lost. Bought chips are neither.
        wins:
          type: integer
        wins_known:
          type: boolean
          description: 'False if a sheet did not say who won: `wins` is then a least.'
        self_draws:
          type: integer
        lazhi_count:
          type: integer
        deals:
          type: integer
          description: Deals played, draws included.
        dealt_in:
          type: integer
          description: 放炮, where a discarder was given.
        best_hu:
          type: integer
          description: The highest total won with, or 0.
        matches:
          type: integer
          description: Matches played.
        record:
          type: array
          items:
            $ref: '#/components/schemas/Finish'
          description: Match by match.
      required:
      - best_hu
      - bought
      - deals
      - dealt_in
      - lazhi_count
      - matches
      - net
      - player
      - rank
      - record
      - self_draws
      - wins
      - wins_known
      additionalProperties: true
    Figures:
      type: object
      properties:
        player:
          type: string
        rank:
          type: integer
          description: By `net`. Ties share a rank.
        bought:
          type: integer
        net:
          type: integer
          description: Won or lost. Bought chips are neither.
        wins:
          type: integer
        wins_known:
          type: boolean
          description: 'False if a sheet did not say who won: `wins` is then a least.'
        self_draws:
          type: integer
        lazhi_count:
          type: integer
        deals:
          type: integer
          description: Deals played, draws included.
        dealt_in:
          type: integer
          description: 放炮, where a discarder was given.
        best_hu:
          type: integer
          description: The highest total won with, or 0.
      required:
      - best_hu
      - bought
      - deals
      - dealt_in
      - lazhi_count
      - net
      - player
      - rank
      - self_draws
      - wins
      - wins_known
      additionalProperties: true
    SeasonMatch:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
        date:
          type:
          - string
          - 'null'
        deal_count:
          type: integer
          description: Deals and results, draws included.
        number:
          type: integer
          description: From 1, in the order sent. A repeated match is listed once.
        pointer:
          type: string
          description: Where it is in the request.
        players:
          type: array
          items:
            type: string
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Figures'
        rules:
          anyOf:
          - type: object
            additionalProperties:
              anyOf:
              - type: string
              - type: integer
              - type: boolean
              - type: object
                additionalProperties:
                  type:
                  - string
                  - integer
          - type: 'null'
          description: As in a match's answer. Null for a sheet.
      required:
      - date
      - deal_count
      - id
      - number
      - players
      - pointer
      - rules
      - standings
      - title
      additionalProperties: true
    Month:
      type: object
      properties:
        month:
          type: string
          description: Such as 2026-12.
        matches:
          type: array
          items:
            type: integer
          description: Their `number`s.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Figures'
      required:
      - matches
      - month
      - standings
      additionalProperties: true
    Debt:
      type: object
      properties:
        payer:
          type:
          - string
          - 'null'
          description: Null only where `players` left out someone who lost.
        payee:
          type:
          - string
          - 'null'
          description: Null for what was paid in fees.
        chips:
          type: integer
      required:
      - chips
      - payee
      - payer
      additionalProperties: true
    SetAside:
      description: A row, column, chat line or worksheet that holds a figure, and did not count.
      type: object
      properties:
        worksheet:
          type:
          - string
          - 'null'
        row:
          type:
          - integer
          - 'null'
          description: From 1. With no `row` and no `column`, it is the whole worksheet.
        column:
          type:
          - string
          - 'null'
          description: As its letters.
        why:
          type: string
          description: 'Known values: `counted`, `total`, `count`, `summary`, `running`, `check`, `fee`,
            `not_a_player`, `zeros`, `talk`, `quote`, `corrected`, `copy`, `out_of_range`, `hidden`, `no_results`,
            `skipped`.'
        label:
          type: string
        text:
          type: string
          description: Its start.
        options:
          anyOf:
          - type: object
            additionalProperties: {}
          - type: 'null'
          description: Fields of the sheet that would make it count.
      required:
      - column
      - label
      - options
      - row
      - text
      - why
      - worksheet
      additionalProperties: true
    SheetRead:
      description: How a sheet, or one worksheet of a workbook, was read.
      type: object
      properties:
        pointer:
          type: string
        source:
          type:
          - string
          - 'null'
          description: Its entry in `names`.
        worksheet:
          type:
          - string
          - 'null'
        layout:
          type: string
          description: 'Known values: `export`, `names_across`, `names_down`, `row_per_player`, `pairs`,
            `columns_per_player`, `blocks`, `chat`, `skipped`.'
        players:
          type: array
          items:
            type: string
        values:
          type: string
          description: 'Known values: `net`, `running`, `chips`.'
        starting_chips:
          type:
          - integer
          - 'null'
          description: What was taken off each count.
        ignored:
          type: array
          items:
            type: string
          description: The headings of the columns that were not counted.
        label:
          type: string
          description: All this in a sentence.
        matches:
          type: integer
          description: How many of its matches count.
        first_date:
          type:
          - string
          - 'null'
        last_date:
          type:
          - string
          - 'null'
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: A file's first sheet also has its whole worksheets.
        counted:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: With `lines`. Their `options` leave them out.
      required:
      - first_date
      - ignored
      - label
      - last_date
      - layout
      - matches
      - players
      - pointer
      - set_aside
      - source
      - starting_chips
      - values
      - worksheet
      additionalProperties: true
    SeasonAnswer:
      type: object
      properties:
        from:
          type:
          - string
          - 'null'
        to:
          type:
          - string
          - 'null'
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        title:
          type:
          - string
          - 'null'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SeasonStanding'
          description: Best `net` first.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/SeasonMatch'
        months:
          type: array
          items:
            $ref: '#/components/schemas/Month'
          description: In order. A match with no date is in none.
        settled_to:
          type:
          - string
          - 'null'
        settle_up:
          type: array
          items:
            $ref: '#/components/schemas/Debt'
          description: Squares everyone, for the matches after `settled_to`.
        sheets:
          type: array
          items:
            $ref: '#/components/schemas/SheetRead'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - from
      - matches
      - months
      - rules
      - settle_up
      - settled_to
      - sheets
      - standings
      - title
      - to
      - warnings
      additionalProperties: true
    Difference:
      type: object
      properties:
        field:
          type: string
          description: Such as `paid.east` or `stated.hu`.
        recorded:
          type: integer
        expected:
          type: integer
      required:
      - expected
      - field
      - recorded
      additionalProperties: true
    Disagreement:
      type: object
      properties:
        index:
          type: integer
          description: Its place among the records, from 0.
        id:
          type:
          - string
          - integer
          - 'null'
        source:
          type: string
          description: 'From the command: its file and line.'
        differences:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
        receipt:
          type: array
          items:
            type: string
          description: The lines that explain the expected figures.
      required:
      - differences
      - id
      - index
      - receipt
      additionalProperties: true
    Problem:
      description: An error (RFC 9457), with every fault that was found.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - detail
      - errors
      - status
      - title
      - type
      additionalProperties: true
    RefusedRecord:
      type: object
      properties:
        index:
          type: integer
          description: Its place among the records, from 0.
        id:
          type:
          - string
          - integer
          - 'null'
        source:
          type: string
          description: 'From the command: its file and line.'
        problem:
          $ref: '#/components/schemas/Problem'
          description: Its pointers start at the record.
      required:
      - id
      - index
      - problem
      additionalProperties: true
    Change:
      type: object
      properties:
        rule:
          type: string
          description: A `name` from `GET /v1/rules`, or `preset`.
        label:
          type: string
          description: The change, in a player's words.
        from:
          type:
          - string
          - integer
          - boolean
          - 'null'
        to:
          type:
          - string
          - integer
          - boolean
        explains:
          type: integer
          description: The records that agree only with this change.
      required:
      - explains
      - from
      - label
      - rule
      - to
      additionalProperties: true
    Undecided:
      type: object
      properties:
        rule:
          type: string
        values:
          type: array
          items:
            type:
            - string
            - integer
            - boolean
          description: The fitted value, then others that do as well.
        came_up:
          type: boolean
          description: False if no record's figures depend on it.
      required:
      - came_up
      - rule
      - values
      additionalProperties: true
    Fit:
      description: The rules that the records were paid by, and how they agree with those.
      type: object
      properties:
        agree:
          type: integer
        agree_under_duanma:
          type: integer
          description: 'Of `disagree`: they do not say, and would under 断码.'
        disagree:
          type: array
          items:
            $ref: '#/components/schemas/Disagreement'
        refused:
          type: array
          items:
            $ref: '#/components/schemas/RefusedRecord'
        found:
          type: boolean
          description: False if no rules were found that fit a third of the wins.
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: Ready to send.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        mentioned:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: They explain fewer than three records, so are not made.
        undecided:
          type: array
          items:
            $ref: '#/components/schemas/Undecided'
      required:
      - agree
      - agree_under_duanma
      - changes
      - disagree
      - found
      - mentioned
      - refused
      - rules
      - undecided
      additionalProperties: true
    AuditAnswer:
      type: object
      properties:
        agree:
          type: integer
        agree_under_duanma:
          type: integer
          description: 'Of `disagree`: they do not say, and would under 断码.'
        disagree:
          type: array
          items:
            $ref: '#/components/schemas/Disagreement'
        refused:
          type: array
          items:
            $ref: '#/components/schemas/RefusedRecord'
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        records:
          type: integer
        fit:
          $ref: '#/components/schemas/Fit'
          description: If it was asked for.
      required:
      - agree
      - agree_under_duanma
      - disagree
      - records
      - refused
      - rules
      additionalProperties: true
    BatchResult:
      description: Just what `/v1/score` would answer for that hand, so pointers start at the hand.
      type: object
      properties:
        score:
          $ref: '#/components/schemas/ScoreAnswer'
        problem:
          $ref: '#/components/schemas/Problem'
      required: []
      additionalProperties: true
    BatchAnswer:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchResult'
      required:
      - results
      - rules
      additionalProperties: true
    SettleBatchResult:
      description: Just what `/v1/settle` would answer for that deal, so pointers start at the deal.
      type: object
      properties:
        settlement:
          $ref: '#/components/schemas/SettleAnswer'
        problem:
          $ref: '#/components/schemas/Problem'
      required: []
      additionalProperties: true
    SettleBatchAnswer:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        results:
          type: array
          items:
            $ref: '#/components/schemas/SettleBatchResult'
      required:
      - results
      - rules
      additionalProperties: true
    ParseAnswer:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        tiles:
          type: array
          items:
            type: string
          description: In the plain codes, in tile order.
        in_order:
          type: array
          items:
            type: string
          description: The same tiles, in the order sent.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - in_order
      - rules
      - tiles
      - warnings
      additionalProperties: true
    TypedAnswer:
      type: object
      properties:
        tiles:
          type: array
          items:
            type: string
          description: The concealed tiles, in the order typed.
        melds:
          type: array
          items:
            $ref: '#/components/schemas/PlainMeld'
        meld_places:
          type: array
          items:
            type: integer
          description: How many of `tiles` were typed before each meld.
        none:
          type: boolean
          description: The text is 无 or `none`, which a request's `caishen` may be.
      required:
      - meld_places
      - melds
      - none
      - tiles
      additionalProperties: true
    PlainMatch:
      type: object
      properties:
        match:
          type: object
          additionalProperties: {}
          description: A request for the same match, in the plain codes.
      required:
      - match
      additionalProperties: true
    FileAnswer:
      type: object
      properties:
        json_text:
          type:
          - string
          - 'null'
          description: The file's JSON. It is null for a sheet or a workbook.
      required:
      - json_text
      additionalProperties: true
    ResolvedRules:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        settings:
          type: object
          additionalProperties:
            type:
            - string
            - integer
            - boolean
          description: Every rule and entry, by its `name`.
        file:
          type: string
          description: A rules file with these rules.
      required:
      - file
      - rules
      - settings
      additionalProperties: true
    ExampleSeat:
      type: object
      properties:
        label:
          type: string
          description: Who it is, and how they won or what they counted.
        tiles:
          type: array
          items:
            type: array
            items:
              type: string
          description: The hand, each meld, and the flowers.
      required:
      - label
      - tiles
      additionalProperties: true
    ExampleChoice:
      type: object
      properties:
        value:
          type:
          - string
          - integer
          - boolean
        meaning:
          type: string
        outcome:
          type: string
          description: What the example comes to with this value.
      required:
      - meaning
      - outcome
      - value
      additionalProperties: true
    WorkedExample:
      type: object
      properties:
        situation:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ExampleSeat'
        choices:
          type: array
          items:
            $ref: '#/components/schemas/ExampleChoice'
      required:
      - choices
      - seats
      - situation
      additionalProperties: true
    ExampleAnswer:
      description: A rule's example, worked out under each of its choices.
      type: object
      properties:
        situation:
          type: string
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ExampleSeat'
        choices:
          type: array
          items:
            $ref: '#/components/schemas/ExampleChoice'
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        more:
          type: array
          items:
            $ref: '#/components/schemas/WorkedExample'
          description: Others, where one cannot tell all the choices apart.
      required:
      - choices
      - more
      - rules
      - seats
      - situation
      additionalProperties: true
    RuleValue:
      type: object
      properties:
        value:
          type:
          - string
          - integer
          - boolean
        meaning:
          type: string
      required:
      - meaning
      - value
      additionalProperties: true
    RuleRange:
      type: object
      properties:
        minimum:
          type: integer
        maximum:
          type: integer
        step:
          type: integer
      required:
      - maximum
      - minimum
      - step
      additionalProperties: true
    HouseRule:
      description: It has either `values` or a `range`.
      type: object
      properties:
        name:
          type: string
          description: An entry's is such as `tai.half_flush`.
        label:
          type: string
        meaning:
          type: string
        group:
          type: string
          description: The heading that it goes under.
        default:
          type:
          - string
          - integer
          - boolean
        value:
          type:
          - string
          - integer
          - boolean
          description: What this server uses.
        example:
          type: object
          additionalProperties: {}
          description: A request whose answer it changes.
        example_route:
          type: string
        values:
          type: array
          items:
            $ref: '#/components/schemas/RuleValue'
        range:
          $ref: '#/components/schemas/RuleRange'
      required:
      - default
      - example
      - example_route
      - group
      - label
      - meaning
      - name
      - value
      additionalProperties: true
    HuEntry:
      type: object
      properties:
        name:
          type: string
          description: An entry's is such as `tai.half_flush`.
        label:
          type: string
        meaning:
          type: string
        group:
          type: string
          description: The heading that it goes under.
        default:
          type:
          - string
          - integer
          - boolean
        value:
          type:
          - string
          - integer
          - boolean
          description: What this server uses.
        example:
          type: object
          additionalProperties: {}
          description: A request whose answer it changes.
        example_route:
          type: string
        code:
          type: string
          description: Its key in the table.
        range:
          $ref: '#/components/schemas/RuleRange'
      required:
      - code
      - default
      - example
      - example_route
      - group
      - label
      - meaning
      - name
      - range
      - value
      additionalProperties: true
    TaiEntry:
      type: object
      properties:
        name:
          type: string
          description: An entry's is such as `tai.half_flush`.
        label:
          type: string
        meaning:
          type: string
        group:
          type: string
          description: The heading that it goes under.
        default:
          type:
          - string
          - integer
          - boolean
        value:
          type:
          - string
          - integer
          - boolean
          description: What this server uses.
        example:
          type: object
          additionalProperties: {}
          description: A request whose answer it changes.
        example_route:
          type: string
        code:
          type: string
          description: Its key in the table.
        range:
          $ref: '#/components/schemas/RuleRange'
        lazhi:
          type: boolean
          description: Whether it may be worth `lazhi`.
        doubles:
          type: boolean
          description: 'Whether it doubles the 弧 under `doubling: named`.'
        switch:
          type:
          - string
          - integer
          - 'null'
          description: Its worth while the house rule of its code is on.
      required:
      - code
      - default
      - doubles
      - example
      - example_route
      - group
      - label
      - lazhi
      - meaning
      - name
      - range
      - switch
      - value
      additionalProperties: true
    Preset:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: Its values that differ from the defaults.
      required:
      - label
      - name
      - rules
      additionalProperties: true
    RulesAnswer:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        house_rules:
          type: array
          items:
            $ref: '#/components/schemas/HouseRule'
        hu:
          type: array
          items:
            $ref: '#/components/schemas/HuEntry'
        tai:
          type: array
          items:
            $ref: '#/components/schemas/TaiEntry'
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
      required:
      - house_rules
      - hu
      - presets
      - rules
      - tai
      additionalProperties: true
    TileInfo:
      type: object
      properties:
        code:
          type: string
        name:
          type: string
        kind:
          type: string
          description: 'Known values: `characters`, `dots`, `bamboos`, `honor`, `flower`.'
        major:
          type: boolean
        copies:
          type: integer
        unicode:
          type: string
        spellings:
          type: array
          items:
            type: string
        tile_codes:
          type: object
          additionalProperties:
            type: integer
          description: Its number in each numbering.
        flower_under:
          anyOf:
          - type: object
            additionalProperties:
              anyOf:
              - type: string
              - type: integer
              - type: boolean
              - type: object
                additionalProperties:
                  type:
                  - string
                  - integer
          - type: 'null'
          description: The house rules, if any, under which it is a flower. Null for never.
        own_flower_of:
          type:
          - string
          - 'null'
          description: The seat for which it is always wild.
        caishen:
          type: array
          items:
            type: string
          description: The tiles that are caishen when this one is turned.
      required:
      - caishen
      - code
      - copies
      - flower_under
      - kind
      - major
      - name
      - own_flower_of
      - spellings
      - tile_codes
      - unicode
      additionalProperties: true
    TilesAnswer:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/TileInfo'
      required:
      - rules
      - tiles
      additionalProperties: true
    Health:
      type: object
      properties:
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        status:
          type: string
        version:
          type: string
      required:
      - rules
      - status
      - version
      additionalProperties: true
    MatchSummary:
      type: object
      properties:
        id:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
        date:
          type:
          - string
          - 'null'
        deal_count:
          type: integer
          description: Deals and results, draws included.
        rules:
          type: object
          additionalProperties:
            anyOf:
            - type: string
            - type: integer
            - type: boolean
            - type: object
              additionalProperties:
                type:
                - string
                - integer
          description: The house rules in force that differ from the defaults.
        players:
          type: array
          items:
            type: string
          description: Everyone who sat, in the order in which they came.
        starting_chips:
          type: object
          additionalProperties:
            type: integer
        chips:
          type: object
          additionalProperties:
            type: integer
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next_dealer:
          type: string
        next_winds:
          type: object
          additionalProperties:
            type: string
          description: From name to wind, for the next deal.
        next_seating:
          type: array
          items:
            type:
            - string
            - 'null'
          description: Its chairs, from the dealer's.
        duanma_next:
          type: boolean
        settle_up:
          type: array
          items:
            $ref: '#/components/schemas/Transfer'
          description: Squares everyone. For up to 12, in the fewest transfers.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
          description: Those of every entry.
      required:
      - chips
      - date
      - deal_count
      - duanma_next
      - id
      - next_dealer
      - next_seating
      - next_winds
      - players
      - rules
      - settle_up
      - standings
      - starting_chips
      - title
      - warnings
      additionalProperties: true
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Only if the server has keys.
  responses:
    Problem400:
      description: The request is not well-formed HTTP, or its body is not JSON that can be read.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: The server has keys, and none of them was sent.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
        WWW-Authenticate:
          description: Bearer.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem408:
      description: The body did not arrive in time.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: The body is over 1048576 bytes, or 8388608 for a season, an audit or a file.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem414:
      description: The URL is too long.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem422:
      description: The request has faults of shape, or could not happen at a table.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem431:
      description: The headers are too many or too large.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: Too many long requests are waiting. Send it again after `Retry-After` seconds.
      headers:
        X-Request-ID:
          description: The request's own, if it sent a plain one, or a new one. It is in the log.
          schema:
            type: string
        Retry-After:
          description: How many seconds to wait.
          schema:
            type: string
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
