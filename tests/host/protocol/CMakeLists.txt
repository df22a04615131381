parlor_add_test(protocol-test SOURCES pipe_test.cpp engine_test.cpp secrets_test.cpp outline_test.cpp
                LABELS threads QUICK Engine.*Stop*:Engine.*Ponderhit:Engine.UciFinds*)
