parlor_add_test(terminal-test SOURCES keyboard.cpp terminal_test.cpp pieces_test.cpp
                LIBRARIES host_terminal LABELS threads
                QUICK *Thread*:*AtOnce:*HoweverItEnded:*PipedPlay*:*BotsAnswer:*Resignation*)
