# Super Mario Run: go right by forward, jump and fall, from S to G.
# A sample input:
#     .....G
#     ...###
#     ......
#     .##...
#     S.....
#     ####.#

title = "Mario"
cells = "#1.0-SsGg"
solid = "#1"
height = option("jump_height", 2)  # rows up
length = option("jump_length", 1)  # columns to the right

start = (grid.find("S") + grid.find("s"))[0]

def goal(x, y):
    return grid[x, y] in ("G", "g")

if not grid.find("G") + grid.find("g"):
    goal = None

def brick(x, y):
    return grid[x, y] in ("#", "1")

def free(x, y):
    return grid[x, y] != None and not brick(x, y)

# A jump goes straight up, then to the right, and ends on a brick.
def can_jump(x, y, up):
    rising = [free(x, y + i) for i in range(1, up + 1)]
    flying = [free(x + i, y + up) for i in range(1, length + 1)]
    return all(rising) and all(flying) and brick(x + length, y + up - 1)

def moves(x, y):
    if free(x + 1, y) and brick(x + 1, y - 1):
        move("forward", x + 1, y)
    if can_jump(x, y, height):
        move("jump", x + length, y + height)
    if free(x + 1, y) and free(x + 1, y - 1):
        row = y - 1
        while free(x + 1, row - 1):
            row -= 1
        if brick(x + 1, row - 1):
            move("fall", x + 1, row)
