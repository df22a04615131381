parlor_add_test(review-test SOURCES review_test.cpp LIBRARIES host_review LABELS threads
                QUICK Reviewing.DoesNotDependOnTheThreads:Reviewing.TellsWhatItHasFound*)
