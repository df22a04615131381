parlor_add_test(train-test SOURCES model_test.cpp train_test.cpp LABELS sanitizers threads
                QUICK Training.*OnTheThreads:Kernels.*)
