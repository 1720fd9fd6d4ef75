def find_empty(board):
    for row in range(len(board)):
        for col in range(len(board)):
            if board[row][col] == 0:
                return row, col
    return None


def fits(board, row, col, digit):
    size = len(board)
    height = int(size**0.5)  # of a box: 3 on a 9x9 board
    width = size // height
    top, left = row - row % height, col - col % width
    for i in range(size):
        if board[row][i] == digit or board[i][col] == digit:
            return False
        if board[top + i // width][left + i % width] == digit:
            return False
    return True


def solve(board):
    empty = find_empty(board)
    if empty is None:
        return True  # the board is full
    row, col = empty
    for digit in range(1, len(board) + 1):
        if fits(board, row, col, digit):
            board[row][col] = digit
            if solve(board):
                return True
            board[row][col] = 0  # undo, and try the next digit
    return False
